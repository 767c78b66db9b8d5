import { testLayouts } from "../testing/read";

testLayouts({
  "a heading that is only a month and a day": [
    "# 2020 组会\n## 3月5日\n题目：潮汐模型\n分享人：岑以舟 [PPT](a.ppt)\n## 3 月 12 日\n题目：海流估计 地点：302\n分享人：陆知远",
    "2020-03-05 | 岑以舟 | 潮汐模型",
    "2020-03-12 | 陆知远 | 海流估计",
  ],
  "years of Japanese and Taiwanese eras": [
    "- 平成30年4月10日 佐藤: Tidal forcing\n- H30.4.24 鈴木: Slow waves\n- 令和元年5月7日 佐藤: Cold currents\n- 民國112年9月21日 陸知遠: Warm eddies\n- 112/09/28 岑以舟: Salt fingers",
    "2018-04-10 | 佐藤 | Tidal forcing",
    "2018-04-24 | 鈴木 | Slow waves",
    "2019-05-07 | 佐藤 | Cold currents",
    "2023-09-21 | 陸知遠 | Warm eddies",
    "2023-09-28 | 岑以舟 | Salt fingers",
  ],
  "an academic year of an era opens in April": [
    "# 令和5年度 抄読会\n- 1月11日 佐藤: Tidal forcing\n- 1月18日 鈴木: Slow waves",
    "2024-01-11 | 佐藤 | Tidal forcing",
    "2024-01-18 | 鈴木 | Slow waves",
  ],
  "Japanese surnames that no list holds": [
    "### 第2回（2021年5月14日）\n* [Sparse tides at scale](https://example.org/a)（鷲澤）\n* [Cold currents at depth](https://example.org/b)（鳩川）",
    "2021-05-14 | 鷲澤 | Sparse tides at scale",
    "2021-05-14 | 鳩川 | Cold currents at depth",
  ],
  "labels set off by a wide space": [
    "■ 2019年10月10日\n発表者　鷲見\n題目　氷床の力学",
    "> 2019-10-10 | 鷲見 | 氷床の力学 <2019年10月10日>",
  ],
  "a sentence that says who presented": [
    "## 2019-10-17\n佐藤さんが「海流の推定」を紹介しました。\n## 2019-10-24\n岑以舟同学介绍了《潮汐模型综述》。\n## 2019-10-31\n한도윤 발표 - 조석 모델의 기초",
    "> 2019-10-17 | 佐藤 | 海流の推定 <2019-10-17>",
    "> 2019-10-24 | 岑以舟 | 潮汐模型综述",
    "> 2019-10-31 | 한도윤 | 조석 모델의 기초",
  ],
  "a degree, a cohort or an employer beside a name": [
    "|날짜|발표자|논문|\n|-|-|-|\n|2022-03-08|한도윤 석사과정|Tides|\n|2022-03-15|19기 서하람|Waves|\n|2022-03-22|博士生 闻笛|Eddies|\n|2022-03-29|陆知远@北门|Salt|",
    "2022-03-08 | 한도윤 | Tides",
    "2022-03-15 | 서하람 | Waves",
    "2022-03-22 | 闻笛 | Eddies",
    "2022-03-29 | 陆知远 | Salt",
  ],
  "names with a letter hidden, in a post about one meeting": [
    "---\ntitle: 봄에 함께 읽은 글 두 편과 기록\n---\n- 일시: 2022년 3월 8일\n- 순서\n  1. 한*윤: [Tidal forcing](https://example.org/a)\n  2. 서○람: [Slow waves](https://example.org/b)",
    "2022-03-08 | 한*윤 | Tidal forcing",
    "2022-03-08 | 서○람 | Slow waves",
  ],
  "a heading for each member": [
    "# 2022\n### 한도윤\n- 03/08 Tidal forcing\n- 03/22 Slow waves\n### 서하람\n- 03/15 Cold currents",
    "> 2022-03-08 | 한도윤 | Tidal forcing",
    "> 2022-03-22 | 한도윤 | Slow waves <03/22>",
    "2022-03-15 | 서하람 | Cold currents",
  ],
  "headed talks, of which one has no paper yet": [
    "# 2022-03-08\n## 한도윤: Tidal forcing\n## 서하람: Slow waves\n## 남해솔",
    "> 2022-03-08 | 한도윤 | Tidal forcing",
    "> 2022-03-08 | 서하람 | Slow waves",
    "> 2022-03-08 | 남해솔 |",
  ],
  "the meeting's own name is no title": [
    "## 第2回輪読会 2020/7/21\n### 範囲\n潮汐の基礎\n## 第3回輪読会 2020/7/28\n### 範囲\n海流の推定",
    "2020-07-21 |  | 潮汐の基礎",
    "2020-07-28 |  | 海流の推定",
  ],
  "dates in Chinese numerals": [
    `# 二〇二一年组会\n- 十月十日 岑以舟：潮汐的预测\n- 十一月二十日 燕南乔：盐指\n- 十二月廿八号 燕南乔：畸形波\n- 二〇二二年一月十五日 岑以舟：冰架`,
    "2021-10-10 | 岑以舟 | 潮汐的预测",
    "2021-11-20 | 燕南乔 | 盐指",
    "2021-12-28 | 燕南乔 | 畸形波",
    "2022-01-15 | 岑以舟 | 冰架",
  ],
  "a share of the book beside the one who has it": [
    `|日にち|担当分|担当者|\n|-|-|-|\n|2022/7/12|1章|真柴|`,
    "2022-07-12 | 真柴 | 1章",
  ],
  "a label with only a space after it, and homework": [
    `## 2021/3/18\n担当者 9tide\n範囲: 潮汐の予測\n## 2021/3/25\n担当者: 真柴\n宿題: 第二章`,
    "> 2021-03-18 | 9tide | 潮汐の予測",
    "2021-03-25 | 真柴 |",
  ],
  "wide spaces between the parts": [
    `2021年度 雑誌会
4月12日　田中　潮汐の予測について
4月19日　八重樫　波浪モデルの比較
4月26日　佐藤 花子　海氷の力学
5月10日　五十嵐　深層循環
5月17日　Ada Okoro　Salt fingers`,
    "2021-04-12 | 田中 | 潮汐の予測について",
    "2021-04-19 | 八重樫 | 波浪モデルの比較",
    "2021-04-26 | 佐藤 花子 | 海氷の力学",
    "2021-05-10 | 五十嵐 | 深層循環",
    "2021-05-17 | Ada Okoro | Salt fingers",
  ],
  "labels with only a space after them": [
    `2021/3/1
- 발표자 김민수
- 내용 Salt fingers at depth

2021/3/8
- 발표자 이지은
- 내용 Rogue waves in a tank`,
    "2021-03-01 | 김민수 | Salt fingers at depth",
    "2021-03-08 | 이지은 | Rogue waves in a tank",
  ],
  "numbered talks, each dated beside its presenter": [
    `**1. Salt fingers at depth**
  - 발표: 김민수 (21. 3. 1.)

**2. Rogue waves in a tank**
  - 발표: 이지은 (21. 3. 8.)`,
    "2021-03-01 | 김민수 | Salt fingers at depth",
    "2021-03-08 | 이지은 | Rogue waves in a tank",
  ],
  "circled numbers, and five presenters": [
    `# 2021
①03/01：潮汐の予測　＜M1加藤＞
②03/08：波浪モデル　＜B4佐藤、B4鈴木、B4高橋、M1田中、M2山本さん＞`,
    "2021-03-01 | 加藤 | 潮汐の予測",
    "2021-03-08 | 佐藤, 鈴木, 高橋, 田中, 山本 | 波浪モデル",
  ],
  "an affiliation between wide spaces": [
    `2021年3月1日　鈴木一郎（北大）　氷の下の渦`,
    "2021-03-01 | 鈴木一郎 | 氷の下の渦",
  ],
  "a title, then a name with its post and institute": [
    `* 2021.03.01, 深层盐指的观测研究, 王伟, 研究员, 海洋研究所
* 2021.03.08, 水槽中的畸形波, 李娜, 助理教授, 海洋大学`,
    "2021-03-01 | 王伟 | 深层盐指的观测研究",
    "2021-03-08 | 李娜 | 水槽中的畸形波",
  ],
  "a status before each meeting": [
    `- （終了）第1回 2021/3/2(火) : 海流の観測（田中）
- （予定）第2回 2021/3/9(火) : 海氷の融解（鈴木）`,
    "2021-03-02 | 田中 | 海流の観測",
    "2021-03-09 | 鈴木 | 海氷の融解",
  ],
  "dates under a header that also says who leads": [
    `| 챕터 | 진행 날짜 | 진행상태 |
|-|-|-|
| 1장 해류의 구조 | 2021.03.02 ~ 2021.03.08 | :ok: |
| 2장 해빙의 융해 | 2021.03.09 ~ 2021.03.15 | :white_large_square: |`,
    "2021-03-02 |  | 1장 해류의 구조",
    "2021-03-09 |  | 2장 해빙의 융해",
  ],
});
