import { PHONE } from "../driving/chromium.ts";
import { startCluster } from "../driving/cluster.ts";
import { meetAndMeetAgain } from "../driving/duels.ts";
import { expect, test } from "../driving/fixtures.ts";
import { until } from "./headless-race.ts";
import { errorsIn } from "./steady-racer.ts";

test("two users on different processes meet, have a rematch, and a challenge that outlasts a kill", async ({
  visitor,
}) => {
  const cluster = await startCluster(2, { COUNTDOWN_MS: "500", TAKEOVER_MS: "2000" });
  try {
    const [one, two] = cluster.servers;
    await meetAndMeetAgain([await visitor(), one.site], [await visitor(PHONE), two.site], async () => {
      await two.stop("SIGKILL");
      await cluster.relaunch(two);
      // Until then, a new room may be sent to the process that has died.
      await until(async () => Number(await cluster.redis.ask("hlen", "tilerace:processes")) === 2);
    });
    expect(cluster.launched.flatMap(errorsIn)).toEqual([]);
  } finally {
    await cluster.remove();
  }
});
