/** A hyphen stands for a space that may be missing. Case and accents do not count. */
const WORDS = {
  /** A whole name when it stands alone, and otherwise the part that no other column holds. */
  name: "name names nom noms nombre nombres nome nomes naam имя الاسم اسم الأسماء أسماء 名字 名前 なまえ 이름 tên",
  full: "full-name display-name last-first first-last nombre-completo nome-completo nom-complet vollständiger-name anzeigename фио ф-и-о фи الاسم-الكامل الاسم-الرباعي الاسم-الثلاثي 姓-名 全名 氏-名 성-명 họ-tên họ-và-tên",
  given:
    "first first-name first-names given given-name given-names fore-name forenames christian-name f-name prénom prénoms vorname vornamen rufname primer-nombre nombre-de-pila primeiro-nome nome-próprio voornaam imię الاسم-الأول الاسم-الشخصي 名",
  middle:
    "middle middle-name middle-names middle-initial m-i segundo-nombre nome-do-meio deuxième-prénom zweiter-vorname zweitname tussenvoegsel отчество الاسم-الأوسط 中间名 中間名 ミドルネーム tên-đệm tên-lót đệm",
  family:
    "last last-name family family-name surname surnames l-name long-name apellido apellidos primer-apellido apellido-paterno sobrenome apelido apelidos último-nome nom-de-famille nachname familienname zuname langname cognome achternaam nazwisko фамилия اللقب النسب اسم-العائلة الاسم-الأخير الاسم-العائلي 姓 姓氏 氏 苗字 성 họ họ-đệm họ-lót họ-và-tên-đệm họ-và-chữ-lót",
  secondFamily: "segundo-apellido apellido-materno apellido-2",
  pupil:
    "student students pupil pupils learner learners child children participant participants alumno alumnos alumna alumnas alumnado estudiante estudiantes aluno alunos aluna estudante estudantes élève élèves étudiant étudiants schüler schülerin schülerinnen schülers ученик ученика ученики учащийся учащегося учащиеся обучающийся обучающегося الطالب الطالبة الطلاب التلميذ التلاميذ 学生 學生 学员 學員 生徒 児童 학생 học-sinh sinh-viên",
  preferred: "preferred chosen nick-name known-as usage apodo spitzname 昵称 暱稱 別名",
  adult:
    "parent parents guardian guardians mother father carer contact emergency teacher teachers tutor instructor staff padre madre apoderado acudiente profesor profesora docente do-pai da-mãe responsável encarregado professor professora père mère responsable professeur enseignant eltern mutter vater erziehungsberechtigte lehrer lehrerin lehrkraft klassenlehrer klassenlehrerin klassenleitung родитель родителя родителей родители матери отца учитель учителя руководитель ولي الأم الأب المعلم المعلمة 家长 家長 父亲 父親 母亲 母親 监护人 監護人 联系人 聯絡人 教师 教師 老师 老師 班主任 導師 保護者 担任 先生 보호자 학부모 담임 교사 phụ-huynh giáo-viên gvcn",
  group:
    "class form reg reg-group tutor-group group groups section home-room period clase grupo curso sección turma classe groupe division klasse gruppe класс класса группа الصف الفصل الشعبة القسم 班级 班級 班别 班別 班 クラス 組 学級 반 학급 lớp",
  role: "role status rol papel função rolle роль الدور 角色 身份 役割 역할 vai-trò",
  number: "no nr n num number número numéro nummer номер п-п م رقم الرقم 序号 序號 座号 座號 番号 出席番号 번호 stt",
  detail:
    "id upn e-mail mail address user-name login phone mobile birth date-of-birth dob age sex gender grade year house school notes correo teléfono nacimiento sexo género edad nascimento matrícula idade né naissance sexe courriel geburtsdatum geschlecht рождения пол телефон почта الميلاد الجنس البريد 学号 學號 学籍号 性别 性別 出生日期 生日 电话 電話 邮箱 备注 備註 年级 年級 生年月日 ふりがな フリガナ よみがな メール 학번 성별 생년월일 학년 연락처 ngày-sinh giới-tính",
  /** In a line above the names. */
  title:
    "list roster register roll attendance academy college term semester lista listado colegio escuela escola liste collège lycée école klassenliste schule список школа قائمة كشف مدرسة 名单 名單 名册 名冊 花名册 学校 學校 中学 中學 小学 小學 國中 國小 名簿 一覧 명단 명렬표 학교 danh-sách",
  /** In a line that sums the others up, or that stands between them. */
  summary:
    "total totals subtotal count average points possible date printed generated exported signature signed end boys girls promedio fecha firma assinatura moyenne effectif imprimé garçons filles gesamt summe anzahl durchschnitt datum unterschrift jungen mädchen итого всего подпись дата المجموع الإجمالي العدد التوقيع 合计 合計 总计 總計 人数 人數 总人数 總人數 平均 平均分 签名 簽名 日期 男生 女生 男子 女子 以上 합계 총원 평균 tổng-số tổng-cộng sĩ-số",
  filler:
    "of the and s legal official de del des du d l la el y e et do da dos a o und der in innen i и و và của 的 の 中文",
};

export type Tag = keyof typeof WORDS;

/** These scripts put spaces between words. */
const SPACED = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]`;
const STARTS_SPACED = new RegExp(`^${SPACED}`, "u");
/** No heading is longer. */
const MAX_LENGTH = 120;

const TAGS = new Map<string, Tag>();
const patterns: string[] = [];
for (const [tag, words] of Object.entries(WORDS)) {
  for (const word of words.split(" ").map(fold)) {
    TAGS.set(word.replaceAll(" ", ""), tag as Tag);
    patterns.push(word);
  }
}

function anyOf(isSpaced: boolean): string {
  const words = patterns.filter((word) => STARTS_SPACED.test(word) === isSpaced);
  return words
    .toSorted((x, y) => y.length - x.length)
    .join("|")
    .replaceAll(" ", " ?");
}
const KNOWN_WORD = new RegExp(`(?<!${SPACED})(?:${anyOf(true)})(?!${SPACED})|${anyOf(false)}`, "gu");

function fold(text: string): string {
  return text
    .replaceAll(/[º°№#]/g, " no ")
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " ")
    .toLowerCase()
    .normalize("NFKD")
    .replaceAll(/[\u0300-\u036F]|\u0640|[\u064B-\u0655]/g, "")
    .normalize("NFC")
    .replaceAll(/[^\p{L}\p{M}\d]+/gu, " ")
    .trim();
}

export interface Wording {
  tags: Set<Tag>;
  /** The text has no other words. */
  isKnown: boolean;
}

export function wordingOf(text: string): Wording {
  const tags = new Set<Tag>();
  const rest = fold(text.slice(0, MAX_LENGTH)).replaceAll(KNOWN_WORD, (word) => {
    tags.add(TAGS.get(word.replaceAll(" ", ""))!);
    return "";
  });
  tags.delete("filler");
  return { tags, isKnown: tags.size > 0 && !/\p{L}/u.test(rest) };
}

export function hasAny({ tags }: Wording, ...wanted: Tag[]): boolean {
  return wanted.some((tag) => tags.has(tag));
}
