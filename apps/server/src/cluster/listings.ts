import { matchMaker, type IRoomCache } from "colyseus";

/**
 * Lists again those of this process's rooms that Redis has lost. If it is sure that they are still its own, it also
 * lists those that a former owner has written over.
 */
export async function relist(codes: string[], isSure: boolean): Promise<void> {
  const listed = await matchMaker.findRoomsByIds(codes);
  const missing = codes.filter(
    (code) => !listed.has(code) || (isSure && listed.get(code)!.processId !== matchMaker.processId),
  );
  const rooms = missing.flatMap((code) => matchMaker.getLocalRoomById(code) ?? []);
  await Promise.all(rooms.map(async (room) => matchMaker.driver.persist(room["_listing"])));
}

/**
 * Removes what dead processes left in Redis, and the closed rooms that a Redis brings back from its own snapshot.
 * `listLiving` is asked after Redis is read, so that a process which starts in between is not taken for dead.
 */
export async function unlistGone(listLiving: () => Promise<string[]>, isOwn: (code: string) => boolean): Promise<void> {
  const [rooms, loads] = await Promise.all([matchMaker.query(), matchMaker.stats.fetchAll()]);
  const living = new Set(await listLiving());
  const isGone = ({ processId, roomId }: IRoomCache): boolean =>
    processId === matchMaker.processId ? !isOwn(roomId) : !living.has(processId);

  await Promise.all([
    ...rooms.filter(isGone).map(async (room) => matchMaker.driver.remove(room.roomId)),
    ...loads
      .filter((load) => !living.has(load.processId))
      .map(async (load) => matchMaker.stats.excludeProcess(load.processId)),
  ]);
}
