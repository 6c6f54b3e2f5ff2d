import type { Game, Millis, ModeName, Strength } from "@tilerace/engine";
import type {
  AbuseReport,
  AuditEntry,
  Day,
  Instant,
  ContestSummary,
  CredentialKind,
  HomeworkMark,
  RoomKind,
  TournamentPhase,
  Unrated,
} from "@tilerace/protocol";
import type { Generated, Kysely } from "kysely";

/** SQLite has no booleans, so both databases use 0 and 1. */
type Flag = number;

/** The tables as the latest migration leaves them. Names are snake_case in the database. */
export interface Tables {
  players: {
    id: string;
    name: string;
    createdAt: Instant;
    racedAt: Instant | null;
    bannedAt: Instant | null;
    avatar: number | null;
    /** JSON: their stars, by level. */
    journey: string | null;
    /** Identifies the address whose quota their uploads count against. */
    addressTag: string | null;
    /** A program that has declared itself. It is never unset. */
    isBotAccount: Generated<Flag>;
    /** They have chosen to be shown as online, and as open to challenges. */
    isOpen: Generated<Flag>;
    /** The races that they began until then are void, even if saved later. */
    voidedAt: Instant | null;
    /** An operator has let them in, which makes them a member. */
    isAdmitted: Generated<Flag>;
    isOperator: Generated<Flag>;
  };
  /** The ways to be a player. `hash` is of the secret, of a passkey's id, or of an account's issuer and subject. */
  credentials: {
    hash: string;
    kind: CredentialKind;
    player: string;
    label: string | null;
    /** A passkey's public part as JSON, an account's issuer, or the hash of what a token signed in with. */
    data: string | null;
    /** The key of the device that made it. For a token, that of the device that made what it signed in with. */
    madeBy: string | null;
    createdAt: Instant | null;
    usedAt: Instant | null;
    /** Set for a device code, and for a token on a shared computer. */
    expiresAt: Instant | null;
  };
  /**
   * The browsers of erased players, which must not bring the name back. The one that asked may start again.
   * With `revokedFrom`, it is a credential that was taken from that player, who still exists.
   */
  deletedKeys: { hash: string; isReusable: Flag; revokedFrom: Generated<string | null> };
  /** The provider's accounts of banned players who have deleted their data. `player` is the id that they had. */
  bannedAccounts: { hash: string; player: string };
  /** The same for players who were not banned, for a while, on a site that requires sign-in. A ban can still reach them. */
  formerAccounts: { player: string; hash: string; expiresAt: Instant };
  /** The next step of a sign-in that is under way. `hash` is its ticket's, and `data` is JSON. */
  signIns: { hash: string; key: string; step: string; data: string; expiresAt: Instant };
  /** One for an operator is a setup link. */
  invitations: { hash: string; role: "member" | "operator"; expiresAt: Instant };
  /** What the operator has set on the page. `value` is JSON, and `file` is the logo. */
  siteSettings: { name: string; value: string; file: Uint8Array | null };
  /** The names that the operator took away, which the player's browser may still send. */
  struckNames: { player: string; name: string };
  /** `news` and `subjects` are JSON, and null once no room, replay or file holds what was erased. */
  erasures: { id: string; at: Instant; news: string | null; subjects: string | null; expiresBackups: Flag };

  /** `rival` is null until someone takes up a link. `settings` is JSON, and `code` is the room of an accepted one. */
  challenges: {
    id: string;
    challenger: string;
    rival: string | null;
    settings: string;
    /** The player's deck that `settings` names. The challenge goes with it. */
    deck: string | null;
    isRated: Flag;
    status: "pending" | "accepted" | "declined";
    code: string | null;
    createdAt: Instant;
    expiresAt: Instant;
  };
  blocks: { player: string; blocked: string };
  /** The connected browsers of players who have chosen to be shown. */
  presences: { key: string; process: string };

  races: {
    id: string;
    game: Game;
    mode: ModeName;
    kind: RoomKind;
    width: number;
    height: number;
    endedAt: Instant;
    /** Null for a private race. A daily race is hidden, even from its link, until then. */
    publicAt: Instant | null;
    /** The contest whose board it was, which is secret while that is open. */
    homework: string | null;
    /** The tournament whose heat or homework it was. */
    tournament: string | null;
    /** Until then, its audience has not seen it end, and only its racers and whoever is in charge may open it. */
    delayedUntil: Instant | null;
    /** Since then it counts for nothing, and its seats have no `publicAt` or ratings. */
    voidedAt: Instant | null;
    packed: Uint8Array;
  };
  /** Who was in charge of a delayed race's room. */
  raceHosts: { race: string; player: string };
  /** `game`, `endedAt` and `publicAt` repeat the race's, so that a player's pages each read one index. */
  seats: {
    race: string;
    seat: number;
    player: string | null;
    ghostOf: string | null;
    /** People's names are kept in `players` alone, so a rename or a deletion reaches every replay. */
    botName: string | null;
    /** The name that they raced under, where it was the room's and not their own. It goes with the player. */
    alias: string | null;
    bot: Strength | null;
    ghost: Flag;
    colour: number;
    place: number;
    time: Millis | null;
    score: number;
    gaveUp: Flag;
    tooFast: Flag;
    ratingBefore: number | null;
    ratingAfter: number | null;
    game: Game;
    endedAt: Instant;
    publicAt: Instant | null;
  };

  /** Only a player who `hasPlayed` is on the leaderboard, and only beating one raises a rating. */
  ratings: {
    player: string;
    game: Game;
    mu: number;
    sigma: number;
    rating: number;
    races: number;
    hasPlayed: Flag;
    /** The races that count towards establishing it. */
    qualifying: number;
    isProvisional: Flag;
  };
  /** The totals of a season's rated races. `rating` and `isProvisional` are as they stood after the last of them. */
  seasonRatings: Pick<Tables["ratings"], "player" | "game" | "races" | "qualifying" | "rating" | "isProvisional"> & {
    season: number;
    points: number;
  };
  /** What each race did to a player's records, so that a void can undo it. If it did anything, it outlives the race. */
  ledger: Pick<Tables["races"], "game" | "width" | "height" | "endedAt"> & {
    race: string;
    player: string;
    seat: number;
    season: number;
    place: number;
    /** Null unless it could be a best time. */
    time: Millis | null;
    /** Null unless it was a duel, and once the rival is erased. */
    rival: string | null;
    /** 1 for a duel won, 0 for one drawn and -1 for one lost */
    outcome: number | null;
    isPublic: Flag;
    /** Null unless it was rated for this player. With the next two, it is an `Adjustment`. */
    points: number | null;
    certainty: number;
    qualifying: Flag;
    /** Why a rated race left this player's rating alone. */
    unrated: Unrated | null;
    isVoid: Flag;
    /** The id that `rival` held, if they deleted their data while they were suspected of cheating. */
    erasedRival: Generated<string | null>;
  };
  /** What voids have given back to a victim who has not been told yet. `at` is the latest void's. */
  refunds: { player: string; game: Game; races: number; points: number; at: Instant };
  bestTimes: { player: string; game: Game; width: number; height: number; time: Millis; race: string; at: Instant };
  /** Running totals: one row over all races, for the player, and one over public races, for everyone else. */
  rivals: {
    player: string;
    scope: "all" | "public";
    rival: string;
    races: number;
    wins: number;
    losses: number;
  };

  days: { day: Day; game: Game; seed: string };
  /** First attempts only. `room` is the code of the room that it was begun in. */
  attempts: { player: string; day: Day; game: Game; race: string; time: Millis | null; room: string | null };

  /** `keptUntil` is set while a picture may be in a deck's draft, which only its browser knows of. */
  pictures: {
    id: string;
    owner: string;
    bytes: number;
    createdAt: Instant;
    webp: Uint8Array;
    keptUntil: Instant | null;
  };
  /** The uploads that a replay shows. The picture itself may have been deleted. */
  racePictures: { race: string; picture: string };

  /** `hand` is JSON: the pairs and their languages. `bytes` is its length, and `count` that of its pairs. */
  decks: {
    id: string;
    owner: string;
    name: string;
    count: number;
    bytes: number;
    changedAt: Instant;
    hand: string;
    /** JSON: the lasting ids of the pairs that have been mended or removed. */
    pairIds: Generated<string>;
  };
  /** The uploads that a deck shows, which may be another player's, or deleted. */
  deckPictures: { deck: string; picture: string };
  /** It outlives the deck. With no player, the deck is erased. */
  deckMakers: { deck: string; player: string | null };
  /** The replays and the reports that hold a deck's words. */
  raceDecks: { race: string; deck: string };
  contestDecks: { occasion: string; deck: string };
  /** `state` is JSON: what brings a closed tournament back. It names nobody, and holds the words of its `deck`. */
  archives: { occasion: string; deck: string | null; state: string };

  /** The totals of a player's `soloEntries`, and their latest revision. */
  soloHistories: { owner: string; restoredAt: Instant; revision: number; count: number; bytes: number };
  /** Solves, solo records and deck practice. `value` is JSON, and null for a deleted solve. `size` is in bytes. */
  soloEntries: { owner: string; kind: string; id: string; revision: number; size: number; value: string | null };

  /** Contests, which stored data calls occasions. `seeds` is JSON. */
  occasions: Omit<ContestSummary, "entrants"> & {
    owner: string;
    rounds: number;
    seeds: string;
    /** Null while a tournament is on, and until the races of a room have decided its contest. */
    endedAt: Instant | null;
    isUnranked: Flag;
    /** Homework's, for everyone. */
    deadline: Instant | null;
  };
  /** A bot has no player, nor has someone who has deleted their data. */
  entrants: {
    occasion: string;
    entrant: number;
    player: string | null;
    name: string;
    avatar: number | null;
    team: number | null;
    /** The name that they typed, where they are shown by another. */
    ownName: string | null;
    coHost: Flag;
    isRemoved: Flag;
    /** In homework: their own deadline, and how many tries they have been given. */
    deadline: Instant | null;
    tries: number | null;
  };
  /** A contest's results, as JSON, in pieces. `start` is the index of a piece's first. */
  heats: { occasion: string; start: number; results: string };

  /** A contest's page for anyone with a link. A tournament's has its `occasion`, which holds its title and results. */
  matches: Pick<Tables["occasions"], "format" | "rounds" | "createdAt"> & {
    contest: string;
    id: string;
    /** The id that strangers get. In a room, its page has only the public races, under the title of the last of them. */
    publicId: string;
    occasion: string | null;
    /** The code of its room, until another contest begins there. */
    room: string | null;
    /** Whose the titles are. */
    owner: string | null;
    title: string;
    publicTitle: string;
    changedAt: Instant;
  };
  /** A room's races, from 0. `result` is JSON with no names. It outlives its race, so that the score stays right. */
  matchGames: {
    contest: string;
    number: number;
    race: string;
    isPublic: Flag;
    delayedUntil: Instant | null;
    result: string;
  };

  /** `invitation` is the hash of the key that lets one more teacher in. */
  classes: {
    id: string;
    name: string;
    timeZone: string;
    createdAt: Instant;
    invitation: string | null;
    invitationExpiresAt: Instant | null;
  };
  teachers: { class: string; player: string; addedAt: Instant };
  /**
   * `name` is the register's, which only the class sees: their player has a generated one. `number` orders the class,
   * and the code on their card is derived from `cardSeed`.
   */
  pupils: { player: string; class: string; number: number; name: string; cardSeed: string };
  /** The tournaments that were set for a class. */
  assignments: { occasion: string; class: string; deck: string | null; phase: TournamentPhase };
  /** Each pupil's mark for a class's homework. It repeats what the results say, so that no page has to fold them. */
  marks: Omit<HomeworkMark, "deadline" | "tries"> & {
    occasion: string;
    player: string;
    deadline: Instant | null;
    tries: number | null;
  };

  /** The boards on a deck that a pupil or a signed-in player has played, with the totals of their `answers`. */
  playedBoards: {
    player: string;
    id: string;
    deck: string;
    source: "lesson" | "homework" | "room" | "practice";
    at: Instant;
    correct: number;
    mistakes: number;
  };
  /** `pair` and `confusedWith` are lasting ids. A `forced` match says nothing about what the player knows. */
  answers: {
    player: string;
    board: string;
    number: number;
    deck: string;
    pair: string;
    at: Instant;
    outcome: "correct" | "mistake" | "forced";
    confusedWith: string | null;
  };

  /** Open abuse reports. `player` is the one who is reported. */
  reports: Omit<AbuseReport, "player" | "room"> & { player: string; room: string | null };
  /** Numbered in order, with no gaps. `removed` is JSON: the ids of the pictures and decks that the action deleted. */
  audit: Omit<AuditEntry, "operator"> & { removed: string; operator: string | null };

  /** One row. Old data is deleted by `trusted`. `doubted` is a later reading of the clock, which may have jumped. */
  dates: { id: number; trusted: Instant; doubted: Instant | null };

  /** The operator's sessions that were ended early, by the hash of their cookie. */
  signOuts: { hash: string; expiresAt: Instant };

  /** `clock` is the process's own, at its latest write. While it moves on, the process is alive. */
  processes: { id: string; clock: Millis };
  rooms: {
    code: string;
    /** Null while the room waits for a process. */
    process: string | null;
    /** A fencing token, raised whenever the room is taken from a process. */
    owner: number;
    /** The last reading of the clock that `state` was timed by. It is set until the next owner has written. */
    stoppedAt: Millis | null;
    state: string;
    /** Whose room quota it counts against: a kind of use, and an address's tag. */
    opener: string | null;
  };
  /** The log of each room's latest race, or a tournament's results, in pieces. `start` is the index of a piece's first event. */
  batches: { room: string; start: number; events: string };
}

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;
