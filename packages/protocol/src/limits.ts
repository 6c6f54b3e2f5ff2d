import { MAX_RACERS, type FormatName, type Millis, type Seconds } from "@tilerace/engine";

/** Raised when a message changes in a way that an open page could not follow. */
export const PROTOCOL_VERSION = 1;

/** Every message travels as UTF-8 JSON, in a Colyseus bytes message of this type. */
export const CHANNEL = 0;

export const MAX_FRAME_BYTES = 8192;
export const MAX_BODY_BYTES = 8192;
/** The most that may be queued for one socket. The largest snapshot is a quarter of this. */
export const MAX_BACKLOG_BYTES = 2 ** 20;
export const MAX_ACTIONS_PER_MESSAGE = 64;
export const MAX_ACTIONS_PER_RACE = 30_000;

/** These lengths count graphemes. */
export const MAX_NAME_LENGTH = 24;
export const MAX_SEED_LENGTH = 64;
export const MAX_CHAT_LENGTH = 200;
export const MAX_DECK_NAME_LENGTH = 80;
export const MAX_SIDE_LENGTH = 120;

export const MAX_HINTS_OR_SHUFFLES = 9;
export const MAX_SERIES_WINS = 9;
export const TEAM_COUNT = 4;
export const MAX_HEAD_START_SECONDS: Seconds = 120;
export const MIN_TIME_LIMIT_SECONDS: Seconds = 5;
/** The longest time limit, and also the most time that can be added to a race. */
export const MAX_TIME_LIMIT_SECONDS: Seconds = 3600;
/** How many times one race's timing can be changed. */
export const MAX_TIMINGS = 1000;

export const MAX_DELAY_SECONDS: Seconds = 300;
/** Long enough that no onlooker can tell a racer of a rated race what is on a board now. */
export const RATED_DELAY_SECONDS: Seconds = 10;
export const MAX_SLOW_MODE_SECONDS: Seconds = 300;
export const PIECE_LENGTH: Millis = 1000;
export const PIECES_PER_SNAPSHOT = 4;

export const MAX_ENTRANTS = 500;
export const MAX_CHALLENGE_MINUTES = 31 * 24 * 60;
/** How long each format can be. In a knockout, `rounds` is the maximum number of races in a match. */
export const TOURNAMENT_LENGTHS: Record<
  FormatName,
  Partial<Record<"rounds" | "minutes", { default: number; max: number }>>
> = {
  rounds: { rounds: { default: 3, max: 20 } },
  knockout: { rounds: { default: 1, max: 17 } },
  arena: { minutes: { default: 10, max: 180 } },
  challenge: { rounds: { default: 3, max: 20 }, minutes: { default: 24 * 60, max: MAX_CHALLENGE_MINUTES } },
};
export const MAX_CO_HOSTS = 20;
export const MAX_TITLE_LENGTH = 60;
/** The most racers in a heat. A move goes to its whole heat, so this bounds its cost however large the round. */
export const HEAT_SIZE = 25;
/** How long a heat waits for racers who have not joined. */
export const GATHERING_TIMEOUT: Millis = 20_000;
/** How often a tournament polls its heats, and a page polls its tournament. */
export const TOURNAMENT_POLL_INTERVAL: Millis = 1000;

/** A token bucket's refill rate and size. */
export interface Rate {
  perSecond: number;
  burst: number;
}

/** Four times the fastest player's pace. The burst covers a minute's stall at that player's pace. */
export const MESSAGE_RATE: Rate = { perSecond: 120, burst: 2000 };
/** Past MESSAGE_RATE a message is refused. Past this many frames, the socket is closed. */
export const FLOOD_RATE: Rate = { perSecond: 240, burst: 4000 };
/** For FLOOD_RATE, a long frame counts once for each so many bytes. */
export const FLOOD_BYTES_PER_FRAME = 128;
/** For commands that change the members or the settings, which are broadcast to the whole room. */
export const COMMAND_RATE: Rate = { perSecond: 10, burst: 100 };
export const CHAT_RATE: Rate = { perSecond: 0.5, burst: 5 };
/** For a whole audience. Nobody can read faster. */
export const AUDIENCE_CHAT_RATE: Rate = { perSecond: 5, burst: 30 };
export const EMOTE_RATE: Rate = { perSecond: 0.5, burst: 3 };

/** The server and the page keep the same number, so that any line on a screen can be reported. */
export const MAX_CHAT_LINES = 100;

export const COUNTDOWN: Millis = 3000;
/** A race that would end while a racer's connection is down waits this long for them, once. */
export const RECONNECT_WAIT: Millis = 15_000;
/** A page plays on for five seconds without the server, and its last message can be two seconds older. */
export const MAX_OFFLINE_PLAY: Millis = 7000;
/** An action that was delayed by less than this counts when it arrives. */
export const MIN_DELAY: Millis = 400;
export const SEAT_TIMEOUT: Millis = 120_000;
export const HOST_TIMEOUT: Millis = 15_000;
/** A room closes when nobody in it has raced, spoken or changed anything for this long. */
export const IDLE_ROOM_TIMEOUT: Millis = 2 * 60 * 60_000;

/** How long Colyseus holds a reserved seat. */
export const RESERVATION_TIMEOUT: Millis = 15_000;
/** A socket is closed if it stays silent, or has not joined, for MAX_MISSED_PINGS of these intervals. */
export const SOCKET_PING_INTERVAL: Millis = 3000;
export const MAX_MISSED_PINGS = 3;
/** The time allowed for a request's headers, and again for its body. */
export const REQUEST_TIMEOUT: Millis = 10_000;
export const UPLOAD_TIMEOUT: Millis = 180_000;

/** Each racer's actions plus a credit or forfeit and a removal, the changes of timing, and the end. */
export const MAX_REPLAY_EVENTS = MAX_RACERS * (MAX_ACTIONS_PER_RACE + 2) + MAX_TIMINGS + 1;
/** The longest possible race needs two thirds of this. */
export const MAX_REPLAY_BYTES = 96 * 2 ** 20;
export const MAX_PICTURE_BYTES = 25 * 2 ** 20;
export const MAX_PICTURE_PIXELS = 100_000_000;

export const MAX_PAIRS = 5000;
/** The largest list file, unzipped workbook, and stored deck. */
export const MAX_LIST_BYTES = 8 * 2 ** 20;
export const MAX_UNZIPPED_BYTES = 32 * 2 ** 20;
export const MAX_DECK_BYTES = 4 * 2 ** 20;
/** Per player. */
export const MAX_DECKS = 500;

export const MAX_PUPILS = 200;
/** For one teacher. */
export const MAX_CLASSES = 50;
export const MAX_TEACHERS = 10;
export const MAX_CLASS_NAME_LENGTH = 60;
/** A register has full names, which are longer than a player's. */
export const MAX_PUPIL_NAME_LENGTH = 80;
/** Room for a list well past MAX_PUPILS, so that its refusal can name the cause. */
export const MAX_CLASS_BODY_BYTES = 256 * 1024;
/** 45 bits, against the limits on guessing. */
export const CARD_CODE_LENGTH = 10;

export const MAX_SITE_NAME_LENGTH = 40;
export const MAX_NOTICE_LENGTH = 300;
export const MAX_REPLAY_DAYS = 36_500;

export const DEVICE_CODE_LIFETIME: Millis = 10 * 60_000;
/** For a passkey's prompt or the provider's pages, where someone may have to reset a password. */
export const SIGN_IN_LIFETIME: Millis = 20 * 60_000;
export const INVITATION_DAYS = 7;
/** Where sign-in is required, a ban reaches the account of a player who deleted their data for so long after. */
export const FORMER_ACCOUNT_DAYS = 30;
/** A token on a shared computer lasts this long after its tab last said that it was open. */
export const SHARED_TOKEN_LIFETIME: Millis = 15 * 60_000;
/** A school's computers may be wiped every day. Past this, the device that was used longest ago is signed out. */
export const MAX_DEVICES = 100;
export const MAX_PASSKEYS = 20;
/** Sign-ins that a player begins, and that an address does. A thousand pupils can each try three times. */
export const SIGN_IN_RATE: Rate = { perSecond: 0.2, burst: 30 };
export const ADDRESS_SIGN_IN_RATE: Rate = { perSecond: 2, burst: 3000 };
/** Different wrong codes, of any kind, from one player or address. A class of thirty can each mistype five times. */
export const GUESS_RATE: Rate = { perSecond: 0.2, burst: 150 };
/** Past this, an address is refused even the rooms that it is using. A thousand can each mistype five times. */
export const CROWD_GUESS_RATE: Rate = { perSecond: 2, burst: 5000 };
/** Wrong secrets for the operator's pages, from one address. */
export const ADMIN_GUESS_RATE: Rate = { perSecond: 1 / 60, burst: 10 };
/** Per player. */
export const ABUSE_REPORT_RATE: Rate = { perSecond: 1 / 60, burst: 10 };
/** Per address. It allows a few classes at once, but cannot fill the list in a month without the operator. */
export const ADDRESS_ABUSE_REPORT_RATE: Rate = { perSecond: 1 / 900, burst: 300 };
/** Past this many open reports, a site takes no more. */
export const MAX_ABUSE_REPORTS = 5000;
/** Per player. */
export const UPLOAD_RATE: Rate = { perSecond: 0.5, burst: 60 };

/** A board has at most 96 pairs. The rest is for mistakes, hints and undos. */
export const MAX_PRACTICE_STEPS = 500;
/** A page that is closing may send no more. */
export const MAX_PRACTICE_BYTES = 64 * 1024;
/** A practice board that arrives later is dated this long ago. */
export const MAX_PRACTICE_AGE: Millis = 30 * 86_400_000;
/** Practice boards, per player and per address. Nobody clears a board in two seconds, nor do a thousand pupils in twenty. */
export const PRACTICE_RATE: Rate = { perSecond: 0.5, burst: 100 };
export const ADDRESS_PRACTICE_RATE: Rate = { perSecond: 50, burst: 5000 };
/** Per player: over twenty boards on each day of a year. Past it, their oldest practice is deleted. */
export const MAX_ANSWERS_KEPT = 100_000;

/** Per player: files read, decks saved, and decks loaded for rooms. */
export const DECK_RATE: Rate = { perSecond: 1, burst: 200 };

/** Per player: the ghost moves that are loaded into rooms, which hold them in memory. No real play comes near it. */
export const GHOST_STEP_RATE: Rate = { perSecond: 30, burst: 3 * MAX_ACTIONS_PER_RACE };

/** An address is always allowed at least as much as one player. */
export const MAX_SOCKETS_PER_PLAYER = 300;
export const MAX_ROOMS_PER_PLAYER = 150;
/** Across all the rooms that one player has opened. On the largest board, a bot takes about half a megabyte. */
export const MAX_BOTS_PER_PLAYER = 128;
/** Past this, each room gets only one bot. A program with many tokens could otherwise use up the memory. */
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
/** An accepted challenge waits longer, as its sender may be in another tab. */
export const CHALLENGER_TIMEOUT: Millis = 120_000;
export const CHALLENGE_LIFETIME: Millis = 30 * 60_000;
/** Per player. */
export const CHALLENGE_RATE: Rate = { perSecond: 1 / 30, burst: 10 };
/** Every pupil of a school can send one at once. */
export const ADDRESS_CHALLENGE_RATE: Rate = { perSecond: 2, burst: 1200 };
export const MAX_CHALLENGES_LISTED = 20;
export const MAX_OPEN_PLAYERS_LISTED = 50;
/** Per player. */
export const MAX_BLOCKS = 500;
/** Half of the time for which nginx keeps a silent socket. One that has not answered by the next ping is closed. */
export const LOBBY_PING_INTERVAL: Millis = 30_000;

/** The largest request or reply of solo history. A solve of 100,000 steps takes half of this. */
export const MAX_HISTORY_BYTES = 2 ** 20;
export const MAX_HISTORY_ENTRIES = 500;

/** The most that one rival can add to a rating in all, or take from it. */
export const MAX_POINTS_FROM_RIVAL = 200;
/** A rating is provisional until it has had so many races against rivals who have also met someone else. */
export const QUALIFYING_RACES = 10;
/** So it takes at least four rivals. */
export const MAX_QUALIFYING_WITH_RIVAL = 3;
