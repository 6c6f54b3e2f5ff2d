export const zhHantConnection = {
  connection: {
    offline: "已斷線",
    finished: "已完成",
    placePending: "名次未定",
    awaiting: "時間到。正在等待 {{names}} 重新連線，最多 {{seconds}} 秒。",
    dropped: "比賽結束時斷線：{{names}}。只計入已傳到伺服器的步數。",
    missedEnd: "比賽在你斷線時結束了，只計入已傳到伺服器的步數。",
    movesLost_other: "你斷線太久，最後 {{count}} 步沒有計入。",
    undelivered: "你已斷線，剛才的操作可能沒有生效。請在重新連線後再試。",
  },
};
