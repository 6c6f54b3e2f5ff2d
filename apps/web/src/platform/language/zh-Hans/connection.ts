export const zhHansConnection = {
  connection: {
    offline: "已掉线",
    finished: "已完成",
    placePending: "名次待定",
    awaiting: "时间到。正在等待 {{names}} 重新连接，最多 {{seconds}} 秒。",
    dropped: "比赛结束时掉线：{{names}}。只计入已传到服务器的步数。",
    missedEnd: "比赛在你掉线时结束了，只计入已传到服务器的步数。",
    movesLost_other: "你掉线太久，最后 {{count}} 步没有计入。",
    undelivered: "你已掉线，刚才的操作可能没有生效。请在重新连接后再试。",
  },
};
