export const URL_ADVICE = "is not a valid address. In a password, write # as %23, / as %2F, ? as %3F and % as %25";

/**
 * Whether a database's or Redis's address parses as it was meant. A bare #, / or ? in the password may still leave a
 * valid URL, whose host is a part of the password, but then the real @ comes too late.
 */
export function isConnectionUrl(text: string): boolean {
  // PostgreSQL allows a user with no host, for a socket file that `?host=` names.
  const url = URL.parse(text) ?? URL.parse(text.replace("@/", "@host/"));
  return url !== null && ![url.pathname, url.hash, ...url.searchParams.keys()].some((part) => part.includes("@"));
}

/** Stricter, since only PostgreSQL's driver makes the best of a bare % or a missing host. */
export function isRedisUrl(text: string): boolean {
  try {
    const { username, password } = new URL(text);
    decodeURIComponent(`${username}:${password}`);
    return isConnectionUrl(text);
  } catch {
    return false;
  }
}
