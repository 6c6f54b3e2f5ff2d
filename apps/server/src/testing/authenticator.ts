import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

const [USER_PRESENT, HAS_CREDENTIAL] = [0x01, 0x40];
const sha256 = (bytes) => createHash("sha256").update(bytes).digest();
const base64 = (bytes) => Buffer.from(bytes).toString("base64url");

/** One ES256 passkey, as an authenticator and a browser at `origin` would use it. `change` makes them misbehave. */
export function newAuthenticator(origin, id = randomBytes(16)) {
  const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  let [counter, userHandle] = [0, ""];

  function partsOf(type, challenge, rpId, change, credential = []) {
    const count = Buffer.alloc(4);
    count.writeUInt32BE(change.counter ?? ++counter);
    const flags = (change.flags ?? USER_PRESENT) | (credential.length > 0 ? HAS_CREDENTIAL : 0);
    const data = Buffer.concat([sha256(change.rpId ?? rpId), Buffer.of(flags), count, ...credential]);
    return [data, Buffer.from((change.prefix ?? "") + JSON.stringify({ type, challenge, origin, ...change.client }))];
  }
  const wrap = (response) => ({
    id: base64(id),
    rawId: base64(id),
    type: "public-key",
    clientExtensionResults: {},
    response,
  });

  return {
    id,
    create({ challenge, rp, user }, change = {}) {
      userHandle = user.id;
      const { x, y } = publicKey.export({ format: "jwk" });
      const point = [x, y].map((each) => new Uint8Array(Buffer.from(each, "base64url")));
      const cose = new Map([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, point[0]],
        [-3, point[1]],
      ]);
      const credential = [Buffer.alloc(16), Buffer.of(id.length >> 8, id.length), id, isoCBOR.encode(cose)];
      const [data, client] = partsOf("webauthn.create", challenge, rp.id, change, credential);
      const attestation = new Map([
        ["fmt", "none"],
        ["attStmt", new Map()],
        ["authData", new Uint8Array(data)],
      ]);
      return wrap({
        clientDataJSON: base64(client),
        attestationObject: base64(isoCBOR.encode(attestation)),
        ...change.response,
      });
    },
    get({ challenge, rpId }, change = {}) {
      const [data, client] = partsOf("webauthn.get", challenge, rpId, change);
      const signature = sign("sha256", Buffer.concat([data, sha256(client)]), change.key ?? privateKey);
      const parts = { clientDataJSON: base64(client), authenticatorData: base64(data), signature: base64(signature) };
      return wrap({ ...parts, userHandle, ...change.response });
    },
  };
}
