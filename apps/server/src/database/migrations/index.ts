import type { Kysely } from "kysely";
import { playersAndRaces } from "./001-players-and-races.ts";
import { sanctionsAndRetention } from "./002-sanctions-and-retention.ts";
import { journal } from "./003-journal.ts";
import { deletedKeysAndIdleRatings } from "./004-deleted-keys-and-idle-ratings.ts";
import { picturesInUseAndTrustedDate } from "./005-pictures-in-use-and-trusted-date.ts";
import { decks } from "./006-decks.ts";
import { occasionsAndModeration } from "./007-occasions-and-moderation.ts";
import { journey } from "./008-journey.ts";
import { contestEndsAndCoHosts } from "./009-contest-ends-and-co-hosts.ts";
import { erasure } from "./010-erasure.ts";
import { homeworkOfRaces } from "./011-homework-of-races.ts";
import { addressTagsAndSignOuts } from "./012-address-tags-and-sign-outs.ts";
import { soloHistory } from "./013-solo-history.ts";
import { tournamentArchives } from "./014-tournament-archives.ts";
import { picturesInDrafts } from "./015-pictures-in-drafts.ts";
import { delaysAndMatches } from "./016-delays-and-matches.ts";
import { challengesAndBots } from "./017-challenges-and-bots.ts";
import { ledgerAndSeasons } from "./018-ledger-and-seasons.ts";
import { credentialsAndSiteSettings } from "./019-credentials-and-site-settings.ts";
import { classesAndAnswers } from "./020-classes-and-answers.ts";
import { makersAndFormerAccounts } from "./021-makers-and-former-accounts.ts";

/** `bytes` is the one column type that the two databases spell differently. */
export type Step = (db: Kysely<unknown>, bytes: "blob" | "bytea") => Promise<void>;

/** Applied in the order of their names. One that has been released is never changed. */
export const MIGRATIONS: Record<string, Step> = {
  "001-players-and-races": playersAndRaces,
  "002-sanctions-and-retention": sanctionsAndRetention,
  "003-journal": journal,
  "004-deleted-keys-and-idle-ratings": deletedKeysAndIdleRatings,
  "005-pictures-in-use-and-trusted-date": picturesInUseAndTrustedDate,
  "006-decks": decks,
  "007-occasions-and-moderation": occasionsAndModeration,
  "008-journey": journey,
  "009-contest-ends-and-co-hosts": contestEndsAndCoHosts,
  "010-erasure": erasure,
  "011-homework-of-races": homeworkOfRaces,
  "012-address-tags-and-sign-outs": addressTagsAndSignOuts,
  "013-solo-history": soloHistory,
  "014-tournament-archives": tournamentArchives,
  "015-pictures-in-drafts": picturesInDrafts,
  "016-delays-and-matches": delaysAndMatches,
  "017-challenges-and-bots": challengesAndBots,
  "018-ledger-and-seasons": ledgerAndSeasons,
  "019-credentials-and-site-settings": credentialsAndSiteSettings,
  "020-classes-and-answers": classesAndAnswers,
  "021-makers-and-former-accounts": makersAndFormerAccounts,
};
