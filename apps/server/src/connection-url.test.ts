import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

const DATABASE_URL = "postgres://db/x";
const advice = (name) =>
  `${name} is not a valid address. In a password, write # as %23, / as %2F, ? as %3F and % as %25.`;

function complaintAbout(environment) {
  try {
    readSettings({ DATABASE_URL, ...environment });
    return undefined;
  } catch (error) {
    return error.message;
  }
}

// Those that start with digits, or have an @ first, leave a URL that parses.
const PASSWORDS = [
  "hun#ter",
  "hun/ter",
  "hun?ter",
  "12#hunter",
  "12/hunter",
  "12?hunter",
  "/hunter",
  "h@un/ter",
  "h@un#ter",
];

test.each(PASSWORDS)(
  "the password %s gets advice that does not repeat it, and works once it is escaped",
  (password) => {
    for (const [name, scheme] of Object.entries({ DATABASE_URL: "postgres", REDIS_URL: "rediss" })) {
      for (const user of ["", "ann"]) {
        const urlWith = (text) => ({ [name]: `${scheme}://${user}:${text}@host:5000/1` });
        expect(complaintAbout(urlWith(password))).toBe(advice(name));
        expect(complaintAbout(urlWith(encodeURIComponent(password)))).toBeUndefined();
      }
    }
  },
);

test("so does a bare % in Redis's password", () => {
  expect(complaintAbout({ REDIS_URL: "redis://:100%hunter@host" })).toBe(advice("REDIS_URL"));
});

test.each([
  { DATABASE_URL: "postgres:///x?host=/var/run/postgresql" },
  { DATABASE_URL: "postgres://ann:secret@/x?host=/var/run/postgresql" },
  { DATABASE_URL: "postgresql://%2Fvar%2Frun%2Fpostgresql/x" },
  { DATABASE_URL: "postgres://db/x?user=ann@example.org&password=a@b" },
  { DATABASE_URL: "postgres://ann@school:100% s@fe@[::1]:5432/x" },
  { REDIS_URL: "redis://localhost" },
  { REDIS_URL: "redis://:a@b@[::1]:6380/2" },
])("%o is accepted", (environment) => {
  expect(complaintAbout(environment)).toBeUndefined();
});
