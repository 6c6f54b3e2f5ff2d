/** Signs in, and gives the way to send a request under api/admin/. */
export async function operatorAt(site: string, secret: string) {
  const signIn = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ secret }) };
  const cookie = (await fetch(`${site}api/admin/session`, signIn)).headers.get("set-cookie")!.split(";")[0]!;
  return (method: string, route: string) => fetch(`${site}api/admin/${route}`, { method, headers: { cookie } });
}
