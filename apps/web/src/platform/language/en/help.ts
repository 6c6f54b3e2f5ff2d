export const enHelp = {
  title: "How to play",
  link: {
    title: "Link",
    text: "Press two tiles that look the same. They link if a path through empty cells joins them with at most two turns; it may run round the outside. Links within three seconds of each other build a combo worth more. At a dead end the tiles reshuffle by themselves.",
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
    text: "Links earn items, and you can hold three. The further behind you are, the sooner they come and the stronger they are. A bomb clears a pair and a rocket four, a compass shows pairs, and a shield throws off attacks. Fog, freeze, mirror and extra pairs go to the best-placed rival, or to one whom you press in the standings. Classic items come from every fourth link of a combo instead.",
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
  speed: {
    title: "Speed-solving",
    text: "Alone in Slide, the clock starts at your first move, and every solve is kept with its replay and averages. One that you abandon is a DNF. The board’s settings have relays, marathons, blindfold and fewest moves, and your own keys, glide and tile size. After a solve or a race, Review shows where you lost ground.",
  },
  keys: {
    title: "Keyboard",
    text: "Arrows or WASD move the cursor in Link, where Enter or Space picks a tile, and slide the tiles in Slide. H is a hint, R shuffles, 1 to 3 use items, and T aims them. Alone, Z undoes, P pauses and N deals a new board. Alone in Slide, Space scrambles, + and − change the size, and C copies or pastes a scramble.",
  },
  party: {
    title: "Party",
    text: "Five short races follow one another: a shape, gravity, Slide, Grab and ice. Each place scores, from 15 points down. The next race starts after 20 seconds, or as soon as everyone is ready, and a latecomer joins it.",
  },
  decks: {
    title: "Decks",
    text: "A deck is a list of pairs, such as words and their meanings. Pair each light tile with the dark one that goes with it, freely or by Link’s rule. A wrong pair costs a pause, two seconds longer each time up to ten, and shows the right one. Afterwards you can practise what you missed.",
  },
  specials: {
    title: "Special tiles",
    text: "A stone blocks paths, and holds up falling tiles. A tile in ice links only once a tile beside it has gone. A face-down tile shows its face while you hold it. If no two tiles could ever be joined, the stones crumble and the ice melts.",
  },
};
