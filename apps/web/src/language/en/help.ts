export const enHelp = {
  title: "How to play",
  link: {
    title: "Link",
    text: "Press two tiles with the same animal. They link if a path through empty cells joins them with at most two turns; it may run round the outside. Links within three seconds of each other build a combo worth more. At a dead end the tiles reshuffle by themselves.",
  },
  slide: {
    title: "Slide",
    text: "Press or swipe any tile in the gap’s row or column to slide it, along with those between. Put the numbers in order, with the gap last. Hold the small picture to see it large.",
  },
  race: {
    title: "Races",
    text: "Everyone gets the same board, and the first to clear it wins. The others get at least 30 seconds more. If you reload or lose the connection, your seat waits two minutes. The host may allow a few hints and shuffles, which show in the results.",
  },
  boards: {
    title: "Shapes and gravity",
    text: "Link boards come in many sizes and shapes. With gravity, tiles fall the way the arrows point. Paths cross a shape’s holes, and falling tiles skip them. Pinch or use the buttons to zoom a large board.",
  },
  grab: {
    title: "Grab",
    text: "Up to eight play on one shared board. The first to link a pair takes it, and the highest score wins. Coloured rings show what rivals have picked. Losing a pair by a moment costs no combo.",
  },
  items: {
    title: "Items",
    text: "Every fourth link of a combo earns an item, and you can hold three. A bomb clears a pair, and a shield blocks one attack. Fog, freeze and mirror go to your best-placed rival, after half a second’s warning.",
  },
  teams: {
    title: "Teams, series and head starts",
    text: "Teams of any size are ranked by mean progress, then mean time. In a series, the first side to reach the set number of wins takes it, and a tie counts for nobody. The host can give a racer their board some seconds early.",
  },
  journey: {
    title: "Journey",
    text: "Clear each level before its clock runs out, with only a few hints and shuffles. Half the time earns three stars. Your progress is kept in this browser.",
  },
  room: {
    title: "Rooms",
    text: "A room is private unless the host lists it. The host can add bots, start by hand, lock the room, turn chat off, and mute, remove or make host anyone through the ⋯ beside their name. The projector view shows the code and the standings on a big screen.",
  },
  keys: {
    title: "Keyboard",
    text: "Arrows or WASD move the cursor in Link, where Enter or Space picks a tile, and slide the tiles in Slide. H is a hint, R shuffles, and 1 to 3 use items. Alone, Z undoes, P pauses and N deals a new board.",
  },
};
