import type { Entries } from "./entries";

export const topics = {
  nameTaken: {
    en: "There is already a topic “{name}”. Add to that one, or rename one of them.",
    zh: "已有名为“{name}”的主题。请在其中补充，或为其中一个改名。",
    ja: "「{name}」というトピックがすでにあります。そちらに追記するか、どちらかの名前を変えてください。",
    ko: "“{name}” 주제가 이미 있습니다. 그 주제에 추가하거나 둘 중 하나의 이름을 바꾸세요.",
  },
  notItself: {
    en: "A topic cannot be tagged with itself.",
    zh: "专题不能以自身为标签。",
    ja: "トピックにそれ自身を付けることはできません。",
    ko: "주제에 자기 자신을 붙일 수 없습니다.",
  },
  listTooLong: {
    en: "A reading list holds up to {limit} entries.",
    zh: "一份阅读清单最多包含 {limit} 条。",
    ja: "読書リストは {limit} 件までです。",
    ko: "읽기 목록에는 최대 {limit}개까지 담을 수 있습니다.",
  },
  topic: { en: "Topic", zh: "专题", ja: "トピック", ko: "주제" },
  create: { en: "Create", zh: "创建", ja: "作成", ko: "만들기" },
  lead: {
    en: "A topic is a page on one subject, with a reading list. It gathers the talks that are tagged with it.",
    zh: "专题是围绕一个课题的页面，带有阅读清单，并会汇集标有该专题的报告。",
    ja: "トピックは 1 つのテーマについてのページで、読書リストを持ち、関連付けられた発表を集めます。",
    ko: "주제는 한 분야에 대한 페이지로, 읽기 목록이 있고 그 주제가 붙은 발표를 모읍니다.",
  },
  noteCount: {
    en: "{noteCount, plural, one {# talk or note} other {# talks and notes}}",
    zh: "{noteCount} 个报告和笔记",
    ja: "発表・ノート {noteCount} 件",
    ko: "발표·노트 {noteCount}개",
  },
  toReadCount: {
    en: "{toRead} to read",
    zh: "{toRead} 条待读",
    ja: "未読 {toRead} 件",
    ko: "읽을 것 {toRead}개",
  },
  readingList: { en: "Reading list", zh: "阅读清单", ja: "読書リスト", ko: "읽기 목록" },
  noEntries: {
    en: "List the papers and links that are worth reading on this topic.",
    zh: "列出这个专题下值得阅读的论文和链接。",
    ja: "このトピックで読むべき論文やリンクを挙げましょう。",
    ko: "이 주제에서 읽을 만한 논문과 링크를 적어 보세요.",
  },
  addEntries: { en: "Add to the list", zh: "添加到清单", ja: "リストに追加", ko: "목록에 추가" },
  entries: { en: "Papers and links", zh: "论文和链接", ja: "論文とリンク", ko: "논문과 링크" },
  entriesHint: {
    en: "One to a line, or a bibliography. A line that ends in a colon starts a section, and “ // ” starts a remark.",
    zh: "每行一条，或粘贴文献列表。以冒号结尾的行开始新的分组，“ // ”之后是备注。",
    ja: "1 行に 1 件、または文献リスト。コロンで終わる行は見出しになり、「 // 」以降はメモになります。",
    ko: "한 줄에 하나씩 또는 참고문헌 형식으로. 콜론으로 끝나는 줄은 새 구역이 되고 “ // ” 뒤는 메모가 됩니다.",
  },
  section: { en: "Section", zh: "分组", ja: "見出し", ko: "구역" },
  titlesArePapers: {
    en: "Titles with no link are papers",
    zh: "没有链接的标题视为论文",
    ja: "リンクのないタイトルは論文として扱う",
    ko: "링크 없는 제목은 논문으로 취급",
  },
  titlesArePapersHint: {
    en: "Clear this for blog posts, videos or code.",
    zh: "如果是博客、视频或代码，请取消勾选。",
    ja: "ブログ、動画、コードの場合は外してください。",
    ko: "블로그, 영상, 코드라면 선택을 해제하세요.",
  },
  add: { en: "Add", zh: "添加", ja: "追加", ko: "추가" },
  talks: { en: "Talks and notes", zh: "报告和笔记", ja: "発表とノート", ko: "발표와 노트" },
  noTalks: {
    en: "Give a talk this topic on its edit page, and it appears here with its takeaways and open questions.",
    zh: "在报告的编辑页添加此专题，它就会连同收获和未解决的问题一起出现在这里。",
    ja: "発表の編集ページでこのトピックを付けると、学びや未解決の質問とともにここに表示されます。",
    ko: "발표 편집 페이지에서 이 주제를 붙이면 핵심 정리, 미해결 질문과 함께 여기에 나타납니다.",
  },
} satisfies Entries;
