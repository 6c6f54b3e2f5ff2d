// Each exported function of these files that takes the database first is a method of the store.

export * as sessions from "../auth/queries.ts";
export * as contests from "../contests/queries.ts";
export * as maintenance from "../database/maintenance.ts";
export * as decks from "../decks/queries.ts";
export * as erasedDecks from "../erasure/deck-queries.ts";
export * as erasedPlayers from "../erasure/player-queries.ts";
export * as erasures from "../erasure/queries.ts";
export * as jobs from "../journal/job-queries.ts";
export * as leases from "../journal/lease-queries.ts";
export * as journal from "../journal/queries.ts";
export * as audit from "../moderation/audit-queries.ts";
export * as overview from "../moderation/overview-queries.ts";
export * as moderation from "../moderation/queries.ts";
export * as abuseReports from "../moderation/abuse-report-queries.ts";
export * as sanctions from "../moderation/sanction-queries.ts";
export * as retention from "../operations/retention-queries.ts";
export * as pictures from "../pictures/queries.ts";
export * as passes from "../players/pass-queries.ts";
export * as profiles from "../players/profile-queries.ts";
export * as players from "../players/queries.ts";
export * as soloHistory from "../players/solo-history-queries.ts";
export * as daily from "../records/daily-queries.ts";
export * as delays from "../records/delay-queries.ts";
export * as leaderboards from "../records/leaderboard-queries.ts";
export * as ratings from "../records/rating-queries.ts";
export * as replays from "../records/replay-queries.ts";
