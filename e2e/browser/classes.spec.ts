import { readFileSync } from "node:fs";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button } from "../driving/rooms.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const inDialog = (page, name) => button(page.getByRole("dialog"), name);
const codeOn = (page, name) => page.getByRole("article", { name }).locator("code").innerText();

test("a teacher makes a class, prints its cards, changes it, shares it and deletes it", async ({ site, visitor }) => {
  const [teacher, pupil, colleague] = [await visitor({ timezoneId: "Asia/Tokyo" }), await visitor(), await visitor()];
  const api = await becomeGuest(teacher, site, "Ms Ito");
  const pupils = teacher.getByRole("list", { name: "Pupils" }).getByRole("link");

  await test.step("what she typed outlasts a refusal and a reload", async () => {
    await teacher.goto(`${site}decks`);
    await link(teacher, "Classes").click();
    await teacher.getByLabel("Paste your list").fill("Ana Ruis\nليلى حداد\n王小明\nTom Gone");
    await teacher.getByLabel("Name 1").fill("Ana Ruiz");
    await button(teacher, "Leave out Tom Gone").click();
    await button(teacher, "Make the class with 3 pupils").click();
    await expect(teacher.getByRole("alert")).toContainText("A class’s name needs");
    await teacher.getByLabel("Class name").fill("7B");
    await teacher.reload();
    await button(teacher, "Make the class with 3 pupils").click();
    await expect(pupils).toHaveText(["Ana Ruiz", "ليلى حداد", "王小明"]);
    await expect(button(teacher, "Keep my player")).toBeVisible();
  });
  const page = teacher.url();
  const id = page.split("/").at(-1);
  expect(await api.call("GET classes/:id", { id })).toMatchObject({ name: "7B", timeZone: "Asia/Tokyo" });

  await test.step("only the cards are printed, and a code works on the home page", async () => {
    await link(teacher, "Print the cards").click();
    await expect(teacher.getByRole("article")).toHaveCount(3);
    await teacher.emulateMedia({ media: "print" });
    await expect(button(teacher, "Print 3 cards")).toBeHidden();
    await expect(teacher.getByRole("article", { name: "王小明" })).toContainText(`${site}card`);
    await teacher.emulateMedia({ media: "screen" });
    await pupil.goto(site);
    await pupil.getByLabel("Room code").fill(await codeOn(teacher, "王小明"));
    await button(pupil, "Join").click();
    await expect(heading(pupil, "王小明")).toBeVisible();
    await link(pupil, "Home").click();
    await link(pupil, "My class").click();
  });

  await test.step("a register that is read again adds only its newcomer", async () => {
    await link(teacher, "7B").click();
    await link(teacher, "Add pupils").click();
    const file = { name: "7B.csv", mimeType: "text/csv", buffer: Buffer.from("Ana Ruiz\n王小明\nOmar Said\n") };
    await teacher.getByLabel("Choose a file").setInputFiles(file);
    await expect(teacher.getByText("2 are in the class already")).toBeVisible();
    await button(teacher, "Add 1 pupil").click();
    await expect(teacher.getByRole("article")).toHaveText([/Omar Said/]);
    await link(teacher, "7B").click();
  });

  await test.step("a lesson comes to the pupil by itself, and the grid downloads", async () => {
    const { code } = await api.call("POST tournaments", { body: { format: "rounds", class: id } });
    await expect(link(pupil, "Join the lesson")).toHaveAttribute("href", `t/${code}`, { timeout: 15_000 });
    await teacher.reload();
    const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Download CSV").click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain("Omar Said");
  });

  await test.step("a new card ends the old one", async () => {
    await link(teacher, "王小明").click();
    await button(teacher, "Replace the card").click();
    await inDialog(teacher, "Make a new card").click();
    const code = await codeOn(teacher, "王小明");
    await expect(pupil).toHaveURL(`${site}card`, { timeout: 15_000 });
    await pupil.getByRole("textbox").fill(code);
    await button(pupil, "Sign in").click();
    await expect(heading(pupil, "王小明")).toBeVisible();
  });

  await test.step("a colleague is offered sign-in, is invited, and deletes the class", async () => {
    await colleague.goto(page);
    await expect(link(colleague, "Sign in")).toHaveAttribute("href", `signin?next=class%2F${id}`);
    await teacher.goto(page);
    await button(teacher, "Add a teacher").click();
    await colleague.goto(await teacher.getByRole("textbox", { name: "Invitation link" }).inputValue());
    await button(colleague, "Teach this class").click();
    await expect(colleague.getByRole("list", { name: "Teachers" })).toContainText("Ms Ito");
    await button(colleague, "Delete the class").click();
    await inDialog(colleague, "Delete it for good").click();
    await expect(heading(colleague, "New class")).toBeVisible();
    expect(await api.call("GET classes")).toEqual({ classes: [] });
  });
});
