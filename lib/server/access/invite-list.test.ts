import { expect } from "vitest";
import { readPeople } from "@/lib/core/people-list";
import { test } from "../testing/lab";

const BOTH = [
  { name: "王 伟", email: "wang@lab.example" },
  { name: "O'Neil, Ada", email: "ada@lab.example" },
];

test.for([
  `王 伟 <wang@lab.example>; "O'Neil, Ada" <Ada@Lab.example>`,
  "Name\tEmail\r\n王　伟\twang@lab.example\r\n\r\nO'Neil, Ada\tada@lab.example\r\n",
  `姓名,邮箱\n王 伟，wang＠lab.example\n"O'Neil, Ada",ada@lab.example,`,
  "wang@lab.example 王 伟\nada@lab.example\tO'Neil, Ada\nada@lab.example\tO'Neil, Ada",
  "1. 王 伟 (wang@lab.example)\n- O'Neil, Ada <mailto:ada@lab.example>",
  "1\t王\t伟\twang@lab.example\n2\tO'Neil, Ada\t\tada@lab.example",
  "No.\tName\tRole\tEmail\n1\t王 伟\tPhD student\twang@lab.example\n2\tO'Neil, Ada\t\tada@lab.example",
  "First name\tLast name\tEmail\n王\t伟\twang@lab.example\nO'Neil, Ada\t\tada@lab.example",
  `Timestamp,Email Address,Name,Year\n1 May,wang@lab.example,王 伟,M1\n2 May,ada@lab.example,"O'Neil, Ada",D2`,
  "学号\t姓名\t邮箱\t导师邮箱\nS1\t王 伟\twang@lab.example\tpi@lab.example\nS2\tO'Neil, Ada\tada@lab.example",
  "王 伟\nwang@lab.example\n\nO'Neil, Ada\nada@lab.example",
  "王 伟 - wang@lab.example\n| O'Neil, Ada | ada@lab.example |\nada@lab.example",
])("%j names two people", (text) => expect(readPeople(text)).toEqual(BOTH));

test.for(["Ada Li, Bo, 张三", "Ada Li、Bo、张三", "Ada Li; Bo\n张三"])("%j names three", (text) =>
  expect(readPeople(text).map(({ name }) => name)).toEqual(["Ada Li", "Bo", "张三"]),
);

test("a list invites the new and the imported, resets nobody, and can be sent again", async ({ lab }) => {
  const { olivia, mei, db } = lab;
  const imported = await olivia.call("person.create", { name: "王伟" });
  const text = `王 伟 <wang@lab.example>\nAda\nSomeone ${mei.email}`;
  const before = await db.person.count();
  await olivia.call("person.inviteList", { text });
  const { items } = await olivia.call("person.inviteList", { text });
  expect(items).toMatchObject([
    { id: imported.id, name: "王伟", email: "wang@lab.example", url: expect.stringContaining("/join/") },
    { name: "Ada", email: null, url: expect.stringContaining("/join/") },
    { id: mei.id, url: null },
  ]);
  expect(await db.person.count()).toBe(before + 1);
  expect(await db.accessLink.count({ where: { personId: mei.id } })).toBe(0);
});

test("a doubt about anyone names them, and invites nobody", async ({ lab: { olivia, db } }) => {
  await olivia.call("person.create", { name: "Kim", email: "kim@lab.example" });
  await olivia.call("person.create", { name: "Lee" });
  const gone = await olivia.call("person.create", { name: "Gone" });
  await olivia.call("person.remove", gone);
  const before = await db.person.findMany({ orderBy: { id: "asc" } });
  for (const [line, key] of [
    ["Kim <other@lab.example>", "people.unclear"],
    ["Lee <a@lab.example>\nLee <b@lab.example>", "people.unclear"],
    ["Gone", "people.wasRemoved"],
    ["Ada <ada@lab>", "people.notReadable"],
    ["Jürgen müller@lab.example", "people.notReadable"],
    ["Ada <all@lab.example>\nBo <all@lab.example>", "people.notReadable"],
  ])
    await expect(olivia.call("person.inviteList", { text: `New\n${line}` })).rejects.toMatchObject({
      particulars: { fields: { text: { key } } },
    });
  expect(await db.person.findMany({ orderBy: { id: "asc" } })).toEqual(before);
});

test("a list says, before and after, who is listed, who is new, and whose name is like another", async ({
  lab: { olivia },
}) => {
  for (const name of ["Yuxin Lao", "蒲安宁", "Inés"]) await olivia.call("person.create", { name });
  const text = "Lao Yuxin\n蒲安寧\nines\nAda";
  const items = [
    { listedAs: null, alikeNames: ["Yuxin Lao"] },
    { listedAs: null, alikeNames: ["蒲安宁"] },
    { listedAs: "Inés", alikeNames: [] },
    { listedAs: null, alikeNames: [] },
  ];
  expect(await olivia.call("person.previewList", { text })).toMatchObject({ items });
  expect(await olivia.call("person.inviteList", { text })).toMatchObject({ items });
});
