import { MAX_RACERS, type FormatName, type Millis, type Seconds } from "@tilerace/engine";

/** Raised when a message changes in a way that an open page could not follow. */
export const PROTOCOL_VERSION = 1;

/** Every message travels as UTF-8 JSON, in a Colyseus bytes message of this type. */
export const CHANNEL = 0;

export const MAX_FRAME_BYTES = 8192;
export const MAX_BODY_BYTES = 8192;
/** What may wait to be sent to one socket. The largest snapshot is a quarter of this. */
export const MAX_BACKLOG_BYTES = 2 ** 20;
export const MAX_ACTIONS_PER_MESSAGE = 64;
export const MAX_ACTIONS_PER_RACE = 30_000;

/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 24;
export const MAX_SEED_LENGTH = 64;
export const MAX_CHAT_LENGTH = 200;
export const MAX_DECK_NAME_LENGTH = 80;
export const MAX_SIDE_LENGTH = 120;

export const MAX_AIDS = 9;
export const MAX_SERIES_WINS = 9;
export const TEAM_COUNT = 4;
export const MAX_HEAD_START_SECONDS: Seconds = 120;
export const MIN_TIME_LIMIT_SECONDS: Seconds = 5;
/** Of a race's time limit, and again of the time that is added to it. */
export const MAX_TIME_LIMIT_SECONDS: Seconds = 3600;
/** How often one race's timing can be changed. */
export const MAX_TIMINGS = 1000;

export const MAX_ENTRANTS = 500;
export const MAX_CHALLENGE_MINUTES = 31 * 24 * 60;
/** How long each format can be. In a knockout, `rounds` is the maximum number of races in a match. */
export const TOURNAMENT_LENGTHS: Record<
  FormatName,
  Partial<Record<"rounds" | "minutes", { usual: number; most: number }>>
> = {
  rounds: { rounds: { usual: 3, most: 20 } },
  knockout: { rounds: { usual: 1, most: 17 } },
  arena: { minutes: { usual: 10, most: 180 } },
  challenge: { rounds: { usual: 3, most: 20 }, minutes: { usual: 24 * 60, most: MAX_CHALLENGE_MINUTES } },
};
export const MAX_CO_HOSTS = 20;
export const MAX_TITLE_LENGTH = 60;
/** A move goes to everyone in its heat, so this is what a move costs, however large the round. */
export const HEAT_SIZE = 25;
/** How long a heat waits for those of its racers who have not come. */
export const GATHERING_TIMEOUT: Millis = 20_000;
/** How often a tournament hears from its heats, and a page from its tournament. */
export const TOURNAMENT_POLL_INTERVAL: Millis = 1000;

/** A steady rate, and how much of it can be saved up and spent at once. */
export interface Rate {
  perSecond: number;
  burst: number;
}

/** Four times the quickest hand, and a stall of a minute at that hand's pace. */
export const MESSAGE_RATE: Rate = { perSecond: 120, burst: 2000 };
/** Twice that, in frames. Past MESSAGE_RATE a message is refused, and past this the socket is closed. */
export const FLOOD_RATE: Rate = { perSecond: 240, burst: 4000 };
/** A long frame counts as one for each so many bytes. */
export const FLOOD_BYTES_PER_FRAME = 128;
/** Everything that changes the roster or the settings, and so is sent on to the whole room. */
export const COMMAND_RATE: Rate = { perSecond: 10, burst: 100 };
export const CHAT_RATE: Rate = { perSecond: 0.5, burst: 5 };
export const EMOTE_RATE: Rate = { perSecond: 0.5, burst: 3 };

/** By a room and by a page alike, so that any line on a screen can be reported. */
export const MAX_CHAT_LINES = 100;

export const COUNTDOWN: Millis = 3000;
/** A race that would end while a racer's connection is down waits this long for them, once. */
export const RECONNECT_WAIT: Millis = 15_000;
/** A page plays on for five seconds without the server, whose last word from it may be a second or two older. */
export const MAX_OFFLINE_PLAY: Millis = 7000;
/** An action that was delayed by less than this counts when it arrives. */
export const MIN_DELAY: Millis = 400;
export const SEAT_TIMEOUT: Millis = 120_000;
export const HOST_TIMEOUT: Millis = 15_000;
/** A room closes when nobody in it has raced, spoken or changed anything for this long. */
export const IDLE_ROOM_TIMEOUT: Millis = 2 * 60 * 60_000;

/** The time to use a reserved seat, which is Colyseus's own. */
export const RESERVATION_TIMEOUT: Millis = 15_000;
/** A socket is closed once it has been silent, or has not joined, for so many beats. */
export const SOCKET_PING_INTERVAL: Millis = 3000;
export const MAX_MISSED_PINGS = 3;
/** The time to send a request's headers, and the time again for its body. */
export const REQUEST_DEADLINE: Millis = 10_000;
export const UPLOAD_DEADLINE: Millis = 180_000;

/** Each racer's actions, one ruling on them and a removal, the changes of timing, and the end. */
export const MAX_REPLAY_EVENTS = MAX_RACERS * (MAX_ACTIONS_PER_RACE + 2) + MAX_TIMINGS + 1;
/** The longest race is written in two thirds of this. */
export const MAX_REPLAY_BYTES = 96 * 2 ** 20;
export const MAX_PICTURE_BYTES = 25 * 2 ** 20;
export const MAX_PICTURE_PIXELS = 100_000_000;

export const MAX_PAIRS = 5000;
/** Of a file with a list in it, of a workbook once it is unzipped, and of a deck as it is kept. */
export const MAX_LIST_BYTES = 8 * 2 ** 20;
export const MAX_UNZIPPED_BYTES = 32 * 2 ** 20;
export const MAX_DECK_BYTES = 4 * 2 ** 20;
/** Of one player. */
export const MAX_DECKS = 500;

export const DEVICE_CODE_LIFETIME: Millis = 10 * 60_000;
/** Different wrong codes, of any kind, from one player or address. A class of thirty can each mistype five times. */
export const GUESS_RATE: Rate = { perSecond: 0.2, burst: 150 };
/** Past this, an address is refused even the rooms that it is using. A thousand can each mistype five times. */
export const CROWD_GUESS_RATE: Rate = { perSecond: 2, burst: 5000 };
/** Wrong secrets for the operator's pages, from one address. */
export const ADMIN_GUESS_RATE: Rate = { perSecond: 1 / 60, burst: 10 };
/** Of one player. */
export const REPORT_RATE: Rate = { perSecond: 1 / 60, burst: 10 };
/** Of one address: a few whole classes at once, and then too few to fill the list while its operator is away for a month. */
export const ADDRESS_REPORT_RATE: Rate = { perSecond: 1 / 900, burst: 300 };
/** Past this many open reports, a site takes no more. */
export const MAX_REPORTS = 5000;
/** Of one player. */
export const UPLOAD_RATE: Rate = { perSecond: 0.5, burst: 60 };

/** Of one player: files read, decks saved, and decks loaded for rooms. */
export const DECK_RATE: Rate = { perSecond: 1, burst: 200 };

/** The moves of the ghosts that one player calls up. A room keeps them, and nobody races them as fast as this. */
export const GHOST_STEP_RATE: Rate = { perSecond: 30, burst: 3 * MAX_ACTIONS_PER_RACE };

/** What one player may hold. An address gets at least as much. */
export const MAX_SOCKETS_PER_PLAYER = 300;
export const MAX_ROOMS_PER_PLAYER = 150;
/** In all the rooms that one player has opened. On the largest board, each takes about half a megabyte. */
export const MAX_BOTS_PER_PLAYER = 128;
/** With so many in a process, a room gets only its first. Made-up players could otherwise use up its memory. */
export const MAX_BOTS_IN_PROCESS = 2000;
/** Requests from one player. The page makes one a second at most, and a few more as it opens. */
export const REQUEST_RATE: Rate = { perSecond: 20, burst: 600 };
/** A thousand pupils can open the page in the same second, and then all wait for a quick match. */
export const ADDRESS_REQUEST_RATE: Rate = { perSecond: 1500, burst: 15_000 };

/** How often a player who is waiting for a quick match asks again. */
export const QUEUE_POLL_INTERVAL: Millis = 1000;
export const BOT_OFFER_AFTER: Millis = 10_000;
/** A quick match is called off if a player has not arrived by then. */
export const RIVAL_TIMEOUT: Millis = 15_000;
