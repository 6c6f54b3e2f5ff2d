export const enConnection = {
  connection: {
    offline: "Offline",
    finished: "Finished",
    placePending: "Place not yet decided",
    awaiting: "Time is up. Waiting up to {{seconds}} seconds for {{names}} to reconnect.",
    dropped: "Offline when the race ended: {{names}}. Only the moves that had arrived count.",
    missedEnd: "The race ended while you were offline. Only the moves that had arrived count.",
    movesLost_one: "You were offline for too long, so your last move did not count.",
    movesLost_other: "You were offline for too long, so your last {{count}} moves did not count.",
    undelivered: "You are offline, so that may not have gone through. Try again once you are back.",
  },
};
