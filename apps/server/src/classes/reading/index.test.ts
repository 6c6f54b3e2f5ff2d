import { MAX_PUPILS, NamesPreview, PupilName } from "@tilerace/protocol";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { workbookOf } from "../../testing/list-files.ts";
import { openSite, refusalOf } from "../../testing/live-site.ts";
import { readNames } from "./index.ts";

async function read(content, choices = {}, languages = ["en"]) {
  const result = await readNames(Buffer.from(await content), choices, languages);
  return result.ok ? NamesPreview.parse(result.value) : result.reason;
}

const openIn = ({ questions }) => questions.filter(({ state }) => state === "open").map(({ doubt }) => doubt);
const reasonsIn = ({ skipped }) => skipped.map(({ line, reason }) => `${line} ${reason}`);
const answersTo = ({ questions }, about) => questions.find(({ doubt }) => doubt === about).answers;

const THREE = "Ann Lee|Bo Chen|Cy Diaz";

describe("a clear list gives its names, and asks nothing", () => {
  test.each([
    ["one to a line", "Ann Lee\r\nBo  Chen \r\n\r\nCy Diaz", THREE],
    ["one pupil", "Ann", "Ann"],
    ["two of one name", "Ann\nAnn\nEmma 1\nEmma 2\nBo", "Ann|Ann|Emma 1|Emma 2|Bo"],
    ["made-up names", "Pupil 1\nPupil 2\nPupil 3", "Pupil 1|Pupil 2|Pupil 3"],
    [
      "names that are words",
      "Mae\nTong\nHo\nPage\nDate Masamune\nMark Last\nNam\n班超\nHoa\nAn",
      "Mae|Tong|Ho|Page|Date Masamune|Mark Last|Nam|班超|Hoa|An",
    ],
    [
      "names with signs",
      "Zoë O'Neil-Roy\nJ. R. (Jay) Roy\nمحمد علي\n<b>Bo</b>\nAnn 🌸",
      "Zoë O'Neil-Roy|J. R. (Jay) Roy|محمد علي|<b>Bo</b>|Ann 🌸",
    ],
    ["on one line", "Ann Lee, Bo Chen, Cy Diaz", THREE],
    ["on one line, with a label", "7B: Ann, Bo, Cy and Di", "Ann|Bo|Cy|Di"],
    ["on one line, under a title", "Class 7B\nAnn,Bo,Cy", "Ann|Bo|Cy"],
    ["on one line, under a heading", "Pupils:\nAnn, Bo, Cy", "Ann|Bo|Cy"],
    ["on two lines", "Al, Bo, Cy, Di, Ed,\nFay, Gus", "Al|Bo|Cy|Di|Ed|Fay|Gus"],
    ["on one line, in Chinese", "张三、李四、王小五", "张三|李四|王小五"],
    ["apart by spaces, in Chinese", "张三 李四 王小五", "张三|李四|王小五"],
    ["on one line, in Arabic", "أحمد علي، سارة حسن، ليلى عمر", "أحمد علي|سارة حسن|ليلى عمر"],
    ["an e-mail's recipients", "Lee, Ann <a@x.org>; Chen, Bo <b@x.org>; Diaz, Cy <c@x.org>", THREE],
    ["a comma after each", "Ann Lee,\nBo Chen,\nCy Diaz", THREE],
    ["numbered", "French\n1. Ann Lee\n2) Bo Chen\n3 Cy Diaz", THREE],
    ["numbered, in Chinese", "1、张三\n2.李 四\n3王五", "张三|李四|王五"],
    ["bullets from Word", "•\tAnn Lee\n•\tBo Chen\n•\tCy Diaz", THREE],
    ["dashes", "- Ann Lee\n- Bo Chen\n* Cy Diaz", THREE],
    [
      "titles and totals",
      "Hillside School\nYear 7 French\nTeacher: Ms Roy\n\nAnn Lee\nBo Chen\nCy Diaz\nTotal: 3\nPage 1 of 1",
      THREE,
    ],
    ["subheadings", "Name\nGirls\nAnn Lee\nBoys\nBo Chen\nGroup 2\nCy Diaz\nDi\nEd\n5 pupils", `${THREE}|Di|Ed`],
    ["Last, First", "Lee, Ann\nChen, Bo\nDiaz, Cy", THREE],
    ["Last, First, quoted", 'Name\n"Lee, Ann"\n"Chen, Bo"\n"Diaz, Cy"', THREE],
    ["Last, First, not quoted, in a table", "No,Name,Form\n1,Lee, Ann,7B\n2,Chen, Bo,7B\n3,Cy Diaz,7B", THREE],
    ["suffixes", "King, Jr., Al\nBo Chen, III\nDiaz, Cy\nLee, Ann", "Al King Jr.|Bo Chen, III|Cy Diaz|Ann Lee"],
    [
      "no header",
      "101,Ann Lee,F,2014-03-01,Ms Roy\n102,Bo Chen,M,2014-05-02,Ms Roy\n103,Cy Diaz,M,2013-12-09,Ms Roy",
      THREE,
    ],
    ["a form after a comma", "Ann Lee, 7B\nBo Chen, 7B\nCy Diaz, 7C", THREE],
    ["copied from a PDF", "1 Ann Lee 01/03/2014 7B\n2 Bo Chen 02/05/2014 7B\n3 Cy Diaz 09/12/2013 7B", THREE],
    ["copied from a PDF, in Chinese", "序号 姓名 性别\n1 张三 男\n2 李小四 女", "张三|李小四"],
    ["family names in capitals", "MARTIN;Léa\nROY;Noé", "Léa MARTIN|Noé ROY"],
    ["a header in another language", "Oppilas;Syntynyt\nAnn Lee;1.3.2014\nBo Chen;2.5.2014\nCy Diaz;9.12.2013", THREE],
    ["Excel's sep line", "sep=;\nSurname;Name\nLee;Ann", "Ann Lee"],
    ["a Markdown table", "| Name | Form |\n|---|---|\n| Ann Lee | 7B |", "Ann Lee"],
    ["notes in the headings", "First Name [Required],Last Name [Required]\nAnn,Lee", "Ann Lee"],
    ["a comma in the heading", "Full name (Last, First)\nLee, Ann\nChen, Bo\nDiaz, Cy", THREE],
    ["middle names", "Last Name,Middle Name,First Name\nLee,May,Ann\nChen,,Bo\n,,Cy", "Ann May Lee|Bo Chen|Cy"],
    [
      "adults first",
      "Teacher Name,Parent First Name,Parent Last Name,Student First Name,Student Last Name\nMs Roy,Di,Fox,Ann,Lee",
      "Ann Lee",
    ],
    ["a header of two rows", "Parent,,Student,\nFirst name,Last name,First name,Last name\nDi,Fox,Ann,Lee", "Ann Lee"],
    ["a whole name beside a part", "Name,First name\nAnn Lee,Ann\nBo Chen,Bo", "Ann Lee|Bo Chen"],
    [
      "a header on each page",
      "No,Name\n1,Ann Lee\nPage 1,\nNo,Name\n2,Bo Chen\n3,Cy Diaz\nTeacher,Ms Roy\nTotal,3",
      THREE,
    ],
    ["two blocks", "序号,姓名,序号,姓名\n1,张三,3,王五\n2,李四,,", "张三|李四|王五"],
    [
      "Google Classroom",
      "Last Name,First Name,Email Address,Essay\nDate,,,1 Sep\nPoints,,,100\nClass average,,,88\nLee,Ann,a@x.org,88",
      "Ann Lee",
    ],
    [
      "Canvas",
      'Student,ID,SIS Login ID,Section,Quiz (12)\n,,,,Manual Posting\n    Points Possible,,,,10\n"Lee, Ann",7,alee,P3,9\n"Student, Test",8,f0,P3,',
      "Ann Lee",
    ],
    [
      "Moodle",
      '"First name","Last name","ID number",Institution,"Email address","Course total"\nAnn,Lee,,Hillside,a@x.org,-',
      "Ann Lee",
    ],
    [
      "Teams",
      "1. Summary\nMeeting title\tFrench\nAttended participants\t2\n\n2. Participants\nName\tFirst Join\tEmail\tRole\nDi Roy\t9:00\td@x.org\tOrganizer\nAnn Lee\t9:01\ta@x.org\tAttendee\n\n3. In-Meeting Activities\nName\tJoin Time\tEmail\tRole\nAnn Lee\t9:01\ta@x.org\tAttendee",
      "Ann Lee",
    ],
    [
      "OneRoster",
      "sourcedId,status,role,username,givenName,familyName,middleName\nu1,,teacher,droy,Di,Roy,\nu2,,student,alee,Ann,Lee,\nu3,,guardian,ef,Ed,Fox,",
      "Ann Lee",
    ],
    ["PowerSchool", "Student_Number\tLastFirst\tGrade_Level\tMother\n1001\tLee, Ann\t7\tLee, Di", "Ann Lee"],
    ["SIMS", "Legal Surname,Preferred Surname,Forename,Reg Group,Gender,UPN\nLee,Li,Ann,7B,F,A1", "Ann Lee"],
    ["Pronote", "Élèves;Né(e) le;Sexe;Classe\nMARTIN Léa;12/03/2014;Féminin;6e A", "MARTIN Léa"],
    ["Untis", "name\tlongName\tforeName\tgender\tklasse.name\nLeeAnn\tLee\tAnn\tw\t7b", "Ann Lee"],
    [
      "Spanish",
      "Nº;Primer apellido;Segundo apellido;Nombre;Nombre del tutor\n1;García;Ruiz;Ana;Luis",
      "Ana García Ruiz",
    ],
    ["Spanish, in one cell", 'Alumno/a,Fecha nacimiento\n"García Ruiz, Ana María",03/05/2014', "Ana María García Ruiz"],
    ["Portuguese", "Nome da mãe;Nome do aluno;Turma\nRita Sá;João Sá;7A", "João Sá"],
    ["French", "Nom;Prénom;Nom du responsable\nMartin;Léa;Roy\nEffectif : 1;;", "Léa Martin"],
    ["German", "Klasse 7b\nName, Vorname\nMüller, Jan\nÖz, Eda", "Jan Müller|Eda Öz"],
    [
      "Russian",
      "№ п/п;Фамилия;Имя;Отчество;ФИО родителя\n1;Орлов;Иван;Ильич;Орлова Анна\nИтого;1;;;",
      "Иван Ильич Орлов",
    ],
    ["Arabic", "م,اسم ولي الأمر,اسم الطالب\n1,علي حسن,أحمد علي\n,,المجموع", "أحمد علي"],
    ["Chinese", "七年级二班学生名单\n学号,家长姓名,姓 名,性别\n01,张大,张三,男\n合计,,1人,", "张三"],
    ["Chinese, apart", "座號,名,姓\n1,小明,王\n2,修,歐陽\n3,Ann,Lee\n4,華,李", "王小明|歐陽修|Ann Lee|李華"],
    ["Chinese, with no header", "王,小明\n李,华\n王,大同", "王小明|李华|王大同"],
    [
      "Japanese",
      "出席番号,姓,名,フリガナ,保護者氏名\n1,山田,太郎,ヤマダ,山田一\n2,林,花子,ハヤシ,林二\n3,佐藤,翔,サトウ,佐藤三",
      "山田 太郎|林 花子|佐藤 翔",
    ],
    ["Japanese, one to a line", "1年2組\n山田　太郎\n佐藤　花子", "山田 太郎|佐藤 花子"],
    ["Korean", "번호,이름,성,성별\n1,민준,김,남", "김민준"],
    ["Korean, under English headings", "First name,Last name\n민준,김", "김민준"],
    ["Vietnamese", "STT,Họ đệm,Tên,Ngày sinh\n1,Nguyễn Văn,An,15/03/2014", "Nguyễn Văn An"],
    [
      "Vietnamese, under one heading",
      "STT,Họ và tên,,Giới tính\n1,Nguyễn Văn,An,Nam\n2,Hồ Thị,Hoa,Nữ",
      "Nguyễn Văn An|Hồ Thị Hoa",
    ],
  ])("%s", async (_, text, names) => {
    const preview = await read(text);
    expect([preview.names.join("|"), openIn(preview)]).toEqual([names, []]);
  });
});

test.each([
  ["columns", "Lee,Ann\nChen,Bo", "Lee Ann|Chen Bo", "Ann Lee|Bo Chen"],
  ["columns", "Lee\tAnn\tMay\nChen\tBo\tKai", "Lee Ann May|Chen Bo Kai", "Ann May Lee|Bo Kai Chen"],
  ["columns", "Di Lee;Ann Lee\nEd Chen;Bo Chen", "Di Lee|Ed Chen", "Ann Lee|Bo Chen"],
  ["columns", "Ann Lee, Bo Chen, Cy Diaz\nDi Fox, Ed Roy", `${THREE}|Di Fox|Ed Roy`, "Ann Lee|Di Fox"],
  ["columns", "Surname,Etunimi\nLee,Ann\nChen,Bo", "Lee|Chen", "Ann Lee|Bo Chen"],
  ["table", "Ann, Bo", "Bo Ann", "Ann Bo"],
  ["header", "Blue Herons\n\nAnn Lee\nBo Chen\nCy Diaz", THREE, `Blue Herons|${THREE}`],
  ["columns", "张三，李四，王五\n赵六，孙七，周八", "张三|李四|王五|赵六|孙七|周八", "张三|赵六"],
  ["header", "French\nBo Chen", "Bo Chen", "French|Bo Chen"],
  ["header", "Anna List\nBo Chen", "Bo Chen", "Anna List|Bo Chen"],
])("it asks about the %s of %j", async (doubt, text, proposed, other) => {
  const preview = await read(text);
  expect([preview.names.join("|"), openIn(preview)]).toEqual([proposed, [doubt]]);
  const answered = await Promise.all(answersTo(preview, doubt).map(({ choices }) => read(text, choices)));
  expect(answered.map(({ names }) => names.join("|"))).toContain(other);
  expect(answered.flatMap(openIn)).not.toContain(doubt);
});

test("it gives the title, the skipped rows and the unused columns", async () => {
  const text = `Hillside School\nClass 7B\n\nId;Name;Parent;\n1;Ann Lee;Di Lee;x\n2;;Ed Fox\n3;${"a".repeat(81)}\n4;#N/A\n;Total`;
  const preview = await read(text);
  expect(preview).toMatchObject({ names: ["Ann Lee"], title: "Class 7B", unused: ["Id", "Parent", "x"] });
  expect(reasonsIn(preview)).toEqual([
    "1 title",
    "2 title",
    "4 header",
    "6 no-name",
    "7 too-long",
    "8 no-name",
    "9 footer",
  ]);
});

test.each([
  ["windows-1252", "es", "Nombre;Apellidos\nIñaki;Muñoz", "Iñaki Muñoz"],
  ["windows-1251", "ru", "Фамилия;Имя\nОрлов;Иван", "Иван Орлов"],
  ["windows-1256", "ar", "الاسم,الصف\nأحمد علي,7", "أحمد علي"],
  ["gb18030", "zh-CN", "姓名,性别\n张三,男", "张三"],
  ["big5", "zh-TW", "姓名,性別\n陳小華,女", "陳小華"],
  ["cp932", "ja", "氏名,性別\n山田 太郎,男", "山田 太郎"],
  ["cp949", "ko", "성명,성별\n김민준,남", "김민준"],
  ["utf-16", "en", "Name\tForm\rZoë Roy\t7B", "Zoë Roy"],
])("it reads %s", async (encoding, language, text, name) => {
  expect((await read(iconv.encode(text, encoding), {}, [language])).names).toEqual([name]);
});

test("it asks about an encoding that the user's language does not settle", async () => {
  const file = iconv.encode("Łukasz Żak\nMałgorzata Bąk", "windows-1250");
  const preview = await read(file);
  expect(openIn(preview)).toEqual(["encoding"]);
  const { choices } = answersTo(preview, "encoding").find(({ label }) => label === "windows-1250");
  const answered = await read(file, choices);
  expect([answered.names, openIn(answered)]).toEqual([["Łukasz Żak", "Małgorzata Bąk"], []]);
});

test("a workbook's merged title, hidden rows, and sheets that are hidden or empty raise no question", async () => {
  const list = {
    rows: [["French 7B"], [], ["No", "Name"], [1, "Ann Lee"], [2, "Di Fox"], [3, "Bo Chen"]],
    merges: [{ startRow: 0, endRow: 1, startCol: 0, endCol: 1 }],
    rowDefs: new Map([[4, { hidden: true }]]),
  };
  const preview = await read(
    workbookOf(
      [],
      {
        rows: [
          ["Name", "Id"],
          ["Ed Roy", 1],
        ],
        hidden: true,
      },
      list,
    ),
  );
  expect([preview.names, preview.title, openIn(preview)]).toEqual([["Ann Lee", "Bo Chen"], "French 7B", []]);
  expect(reasonsIn(preview)).toEqual(["1 title", "3 header", "5 hidden"]);
});

test("it asks which of two sheets is meant", async () => {
  const file = workbookOf({ name: "7A", rows: [["Ann"], ["Bo"]] }, { name: "7B", rows: [["Cy"], ["Di"]] });
  const preview = await read(file);
  expect(openIn(preview)).toEqual(["table"]);
  expect(await read(file, answersTo(preview, "table")[1].choices)).toMatchObject({ names: ["Cy", "Di"], title: "7B" });
});

test("a whole school's list is never cut short, and asks which class is meant", async () => {
  const text = `Name,Form\n${Array.from({ length: 300 }, (_, at) => `Ann ${at},7${"ABC"[at % 3]}`).join("\n")}`;
  const preview = await read(text);
  expect([preview.names.length, openIn(preview)]).toEqual([300, ["group"]]);
  const one = await read(text, answersTo(preview, "group")[2].choices);
  expect([one.title, one.names.length, one.names[0], one.skipped.length]).toEqual(["7B", 100, "Ann 1", 201]);

  const run = Array.from({ length: MAX_PUPILS + 1 }, (_, at) => `Ann ${at}`);
  expect((await read(run.join(", "))).names).toEqual(run);
  expect(await read("Ann\n".repeat(10_001))).toBe("too-many-pupils");
});

test("a file that is no list gives no names", async () => {
  for (const file of [
    "%PDF-1.7\n1 0 obj",
    "<html><table>",
    '{"a":1}',
    Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 1, 2]),
  ])
    expect(await read(file)).toBe("not-a-list");
  const letter = "Dear parents, the trip to the museum is on the first Friday of next month, and we leave at nine.";
  for (const text of ["", "1,2\n3,4", "a@x.org\nb@x.org", "Name,Form", letter])
    expect((await read(text)).names, text).toEqual([]);
});

test("any table with a header reads right, however it is laid out and saved", async () => {
  const pupil = fc.record({
    "First name": fc.constantFrom("Ann", "Jean Luc", "Zoë", "Ho", "Иван", "أحمد", "Mark"),
    Surname: fc.constantFrom("Lee", "de la Cruz", "O'Neil", "Page", "Орлов", "Date", "Ho"),
    Parent: fc.constantFrom("Di Fox", "Roy, Ed", ""),
    "Date of birth": fc.constantFrom("01/03/2014", "2014-03-01"),
    Id: fc.nat().map(String),
    Notes: fc.constantFrom("", 'says "hi"; twice', "two\nlines"),
  });
  const layout = fc.record({
    pupils: fc.array(pupil, { minLength: 1, maxLength: 12 }),
    columns: fc.shuffledSubarray(["First name", "Surname", "Parent", "Date of birth", "Id", "Notes"], { minLength: 6 }),
    above: fc.subarray([["Hillside"], ["Teacher:", "Ms Roy"], [], ["Class 7B, French"]]),
    below: fc.subarray([[], ["Total: 12"], ["Printed 01/09/2026"]]),
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotes: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(layout, async ({ pupils, columns, above, below, ...format }) => {
      const rows = [...above, columns, ...pupils.map((each) => columns.map((column) => each[column])), ...below];
      const preview = await read(Papa.unparse(rows, format));
      expect([preview.names, openIn(preview)]).toEqual([
        pupils.map((each) => `${each["First name"]} ${each.Surname}`),
        [],
      ]);
      expect(preview.names.length + preview.skipped.length).toBe(rows.filter(({ length }) => length).length);
    }),
    { numRuns: 200 },
  );
});

test("whatever the text and the answer, each line gives a name that can be saved, or is listed as skipped", async () => {
  const piece = fc.constantFrom(
    "Ann",
    "Lee",
    "王",
    "Name",
    "Surname",
    "Class",
    "Total",
    "7",
    "1.",
    ",",
    ", ",
    ";",
    "\t",
    " ",
    ":",
    "-",
  );
  const lines = fc.array(
    fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("")),
    { maxLength: 8 },
  );
  await fc.assert(
    fc.asyncProperty(lines, async (list) => {
      const first = await read(list.join("\n"));
      for (const choices of [{}, ...first.questions.flatMap(({ answers }) => answers.map((each) => each.choices))]) {
        const { names, skipped } = await read(list.join("\n"), choices);
        expect(names.map((name) => PupilName.parse(name))).toEqual(names);
        expect(names.length + skipped.length).toBeGreaterThanOrEqual(
          list.filter((line) => /[\p{L}\d]/u.test(line)).length,
        );
      }
    }),
    { numRuns: 200 },
  );
});

test("the route's names make a class, and an answer is given by sending its choices back", async () => {
  const teacher = (await openSite()).guest();
  const body = new Blob(["Class 7B\nLee,Ann\nChen,Bo"]);
  const { choices } = answersTo(await teacher.call("POST classes/preview", { body }), "columns")[1];
  const { title, names } = await teacher.call("POST classes/preview", { ...choices, body });
  const made = await teacher.call("POST classes", { body: { name: title, pupils: names } });
  expect([made.name, ...made.pupils.map(({ name }) => name)]).toEqual(["Class 7B", "Ann Lee", "Bo Chen"]);
  expect(await refusalOf(teacher.call("POST classes/preview", { encoding: "morse", body }))).toBe("malformed");
});
