import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOfText } from "#model/roster/delimited.js";
import { entriesOf, guessLayout, namesOf } from "#model/roster/layout.js";
import { problemsOf } from "#model/roster/problems.js";

const PEOPLE = [
  ["Ann", "Smith"],
  ["Jürgen", "Müller"],
  ["Zoë", "de Vries"],
  ["Mary Jo", "O'Neil"],
  ["José", "Muñoz"],
];
const NAMES = PEOPLE.map((parts) => parts.join(" "));

const read = (text) => namesOf(guessLayout(rowsOfText(text)));
const each = (row, joint = "\n") =>
  PEOPLE.map(([first, last], place) => {
    const fields = { first, last, name: NAMES[place], n: place + 1, mail: `p${place}@example.com` };
    return row.replace(/\{(\w+)\}/g, (_, field) => fields[field]);
  }).join(joint);

const LISTS = {
  "blank lines and spaces": `\n\n${each("  {name}\u00a0 ", "\n \n")}\n`,
  "old Mac line ends": each("{name}", "\r"),
  "mixed line ends": each("{name}", "\r\n").replace("\r\n", "\n"),
  "accents apart from their letters": each("{name}").normalize("NFD"),
  "marks of direction, from a chat": each("\u202a{name}\u202c"),
  "numbers with stops": each("{n}. {name}"),
  "numbers with brackets": each("{n}){name}"),
  "numbers with dashes": each("{n} - {name}"),
  "bare numbers": each("{n} {name}"),
  "Word's numbers": each("{n}.\t{name}"),
  "Word's bullets": each("\uf0b7\t{name}"),
  bullets: each("• {name}"),
  "a caption and dashes": `Coming on Friday:\n${each("- {name}")}`,
  "a comma after each": each("{name},"),
  "commas across": each("{name}", ", "),
  "tabs across, after a heading": `Players\t${each("{name}", "\t")}`,
  "across, under a title and over addresses": `Club night\n${each("{name}", ";")}\n${each("{mail}", ";")}`,
  "an e-mail's recipients": each("{name} <{mail}>", "; "),
  "an e-mail's recipients, surname first": each('"{last}, {first}" <{mail}>', "; "),
  "surname first": each("{last}, {first}"),
  "surname first, numbered": each("{n}. {last}, {first}"),
  "surname first, for one only": each("{name}").replace("Ann Smith", "Smith, Ann"),
  "surname first, quoted": `Name,Rating\n${each('"{last}, {first}",150{n}')}`,
  "surname first, between semicolons": each("{last}, {first};{n},5"),
  "surname first, under its heading": `"Last name, first name"\n${each('"{last}, {first}"')}`,
  "numbers and addresses beside": each("{n},{mail},{name},yes"),
  "an address after a comma": each("{name}, {mail}"),
  "a club beside": each("{name}\tLeeds Tilers"),
  "a status beside, which is also a heading": each("{name},Member"),
  "dates and codes before": each("{n} Jan 2027,M00{n},{name}"),
  "two columns": each("{first},{last}"),
  "two columns, after a sep= line": `sep=;\r\n${each("{first};{last}")}`,
  "a sep= line with a rare delimiter": `sep=:\n${each("{n}:{name}")}`,
  "blank rows and columns": `,,,\n${each(",{name},,", "\n,,,\n")}`,
  "a title, headings and a total": `Club night 2027\n\nNo.,Player's name,Paid\n${each("{n},{name},5")}\n,Total,25`,
  "headings that come again": `Name\n${each("{name}", "\nName\n")}`,
  "a form's answers": `Timestamp,Team name,What is your name?\n${each("1/{n}/2027,The {last}s,{name}")}`,
  "English headings": `Last Name, First Name, E-mail\n${each("{last}, {first}, {mail}")}`,
  "headings for a program": `last_name,firstName\n${each("{last},{first}")}`,
  "a whole name beside a surname": `Surname,Name\n${each("{last},{name}")}`,
  "Dutch headings": `Voornaam;Tussenvoegsel;Achternaam\n${each("{first};;{last}").replace(";;de ", ";de;")}`,
  "Dutch columns": each("{first};;{last}").replace(";;de ", ";de;"),
  "German headings": `Nr.;Name;Vorname;Verein\n${each("{n};{last};{first};Köln")}`,
  "French headings": `NOM;PRÉNOM\n${each("{last};{first}")}`,
  "Spanish headings": `Apellidos;Nombre\n${each("{last};{first}")}`,
  "a Spanish heading for both": `Nombre y apellidos\n${each("{name}")}`,
  "Hebrew headings": `מס׳,שם מלא\n${each("{n},{name}")}`,
  "Korean headings": `번호,참가자 이름\n${each("{n},{name}")}`,
  "Polish headings": `Lp.;Nazwisko;Imię\n${each("{n};{last};{first}")}`,
  "Portuguese headings": `Sobrenome;Nome\n${each("{last};{first}")}`,
  "Turkish headings": `SOYADI;AD\n${each("{last};{first}")}`,
  "a Turkish heading for both": `Adı Soyadı\n${each("{name}")}`,
  "a Chinese heading": `姓名\n${each("{name}")}`,
  "a Japanese heading": `プレイヤー名\n${each("{name}")}`,
  "headings in another language": `Giocatore,Punti\n${each("{name},{n}")}`,
  "a note of several lines": each('{name},"comes at 8;\nhas a ""big"" box"').replace(
    /^/,
    "Name,Notes\n",
  ),
  "a quote that is never closed": `Name,Notes\n${each("{name},").replace(",", ',"late')}`,
  "a table in Markdown": `| Name | No |\n|---|---|\n${each("| {name} | {n} |")}`,
  "two lists side by side":
    "Name,Name\nAnn Smith,Jürgen Müller\nZoë de Vries,Mary Jo O'Neil\nJosé Muñoz,",
  "several on a line": "Ann Smith\nJürgen Müller, Zoë de Vries, Mary Jo O'Neil\nJosé Muñoz",
};

for (const [form, text] of Object.entries(LISTS))
  test(`${form}: the same names as a clean list`, () => assert.deepEqual(read(text), NAMES));

test("a Korean name in two columns is one word, surname first", () => {
  for (const text of ["성,이름\n김,민준\n이,서연", "김\t민준\n이\t서연", "민준,김\n서연,이"])
    assert.deepEqual(read(text), ["김민준", "이서연"]);
});

test("names that only look odd are left as they are", () => {
  for (const names of [
    ["Player 1", "Player 2", "Player 100"],
    ["50 Cent", "R2-D2", "🦊", "Jo-Ann"],
    ['"Big Al" Smith', "Bo", "Cy"],
    ["Ann Smith, Jr.", "Bo", "Cy"],
    ["A", "B", "X", "Y"],
    ["Ann", "Bo", "No", "Ida"],
  ])
    assert.deepEqual(read(names.join("\n")), names);
});

test("a second name on one line is not lost", () =>
  assert.deepEqual(read("Ann\nBo; Cy\nDi\nEd"), ["Ann", "Bo", "Cy", "Di", "Ed"]));

test("two cells alone can be read as two people or as one", () => {
  const layout = guessLayout(rowsOfText("Smith, Ann"));
  assert.deepEqual(namesOf(layout), ["Smith", "Ann"]);
  assert.deepEqual(namesOf({ ...layout, order: "reversed" }), ["Ann Smith"]);
});

test("a row with no name is still shown, left out", () => {
  const entries = entriesOf(guessLayout(rowsOfText("Name,Mail\nAnn,a@b.org\n,bo@b.org\nCy,")));
  const leftOut = entries.filter(({ isName }) => !isName).map(({ text }) => text);
  assert.deepEqual(leftOut, ["Name", "bo@b.org"]);
});

test("other columns can be chosen, and read in another way", () => {
  const layout = guessLayout(rowsOfText("Ann,Bo\nCy,Di"));
  assert.deepEqual(namesOf({ ...layout, columns: [1] }), ["Bo", "Di"]);
  assert.deepEqual(namesOf({ ...layout, order: "reversed" }), ["Bo Ann", "Di Cy"]);
  assert.deepEqual(namesOf({ ...layout, order: "separate" }), ["Ann", "Bo", "Cy", "Di"]);
});

test("each name that would be refused has a cause, and a name to use instead", () => {
  const names = ["Ann", "ANN", "Ann 2", "Bo", "Maria Magdalena van der Westhuizen", "???"];
  assert.deepEqual(problemsOf(names, ["bo"]), [
    { place: 1, kind: "repeated", mended: "ANN 3" },
    { place: 3, kind: "taken", mended: "Bo 2" },
    { place: 4, kind: "too_long", mended: "Maria M. van der W." },
    { place: 5, kind: "unreadable" },
  ]);
});

test("a Chinese or Japanese surname comes first, whichever column it is in", () => {
  for (const text of ["姓,名\n山田,太郎\n佐々木,さくら", "名,姓\n太郎,山田\nさくら,佐々木"])
    assert.deepEqual(read(text), ["山田 太郎", "佐々木 さくら"]);
});
