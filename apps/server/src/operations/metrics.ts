import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Health } from "./health.ts";
import { countLostLines } from "./log.ts";

const SECONDS_BUCKETS = [0.005, 0.025, 0.1, 0.5, 2.5];

/** What one process tells Prometheus. No label takes its value from a client, so the series are bounded. */
export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Histogram({
    name: "tilerace_request_seconds",
    help: "Time taken to answer HTTP requests",
    labelNames: ["method", "route", "status"],
    buckets: SECONDS_BUCKETS,
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: "tilerace_refusals_total",
    help: "HTTP requests turned down",
    labelNames: ["reason"],
    registers: [this.registry],
  });

  constructor(health: Health, load: () => { rooms: number; connections: number }) {
    collectDefaultMetrics({ register: this.registry });
    this.#gauge("tilerace_rooms", "Rooms on this process", () => load().rooms);
    this.#gauge("tilerace_connections", "Racers and spectators on this process", () => load().connections);
    this.#gauge("tilerace_database_up", "1 if the database takes writes", async () =>
      Number(await health.isDatabaseUp()),
    );
    this.#gauge("tilerace_log_lines_lost", "Lines that standard output has not taken", countLostLines);
  }

  #gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [], collect: async () => gauge.set(await read()) });
    this.registry.registerMetric(gauge);
  }
}
