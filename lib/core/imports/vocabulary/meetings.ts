// What logs say about their meetings.
import { terms } from "./terms";

export const PLACEHOLDERS = terms(`
  tbd, tba, tbc, tbd/a, n/a, you, nothing, na, none, null, nil, todo, unknown, open, open slot, available, free, vacant, empty, volunteer
  volunteer needed, sign up, your name, your name here, to be announced, to be determined, to be decided, to be confirmed
  untitled, up for discussion, title tbd, title tba, title tbc, paper tbd, paper tba, topic tbd, topic tba, yes, coming soon, self study, self-study, all, everyone, team, others, 전체, 팀원, 待定, 暂定, 暂无, 无, 待补充, 缺, 从缺, 從缺, 征集中, 徵求中, 未定, 調整中, 募集中, なし, 미정, 없음, 추후 공지, 예정`);

/** In the place of a title or a name, on their own, these call the week off. */
export const PASSES = terms(
  `pass, bye, skip, skipped, off, break, holiday, 停, 暂停, 跳过, 休み, 休, 패스, 휴식`,
);

export const CANCELLATIONS = terms(`
  cancelled, canceled, cancel due, postponed, no meeting, no session, no seminar, no presentation, no talk, no class
  no jc, no journal club, no reading group, no reading, no lab meeting, no group meeting, no club, no paper this week
  no lecture, no speaker, not held, skipped due, not meeting, week off, 组会取消, 取消, 停会, 停开, 暂停一次, 暂停一周, 组会暂停, 无组会, 放假, 休会, 顺延
  休講, 中止, お休み, 延期, 開催なし, 휴강, 휴회, 세미나 없음, 스터디 없음, 모임 없음, 취소, 쉬는 날, 쉼, 쉽니다, 휴무`);

/** Dated things that are not talks. They count only where nobody presents. */
export const EVENTS = terms(`
  holiday, break, reading week, vacation, recess, thanksgiving, christmas, easter, new year, party, retreat, social, lunch, dinner
  picnic, recruitment, deadline, exam, midterm, finals, welcome, kickoff, kick off, kick-off, orientation, opening
  closing, semester planning, term planning, year planning, organizational, organisational, logistics, introductions, conference
  workshop, symposium, hackathon, arxiv, discussion, defense, defence, day, update, happy hour, coffee hour, round robin, roundtable, round table
  假期, 国庆, 春节, 中秋, 元旦, 清明, 端午, 五一, 劳动节, 寒假, 暑假, 考试, 团建, 聚餐, 见面会, 开场, 休息, 截止, 全体, 全员
  progress report, 工作汇报, 进展汇报, 進捗報告, 진행 상황
  祝日, 休憩, 連休, 夏休み, 冬休み, 春休み, 年末年始, オープニング, クロージング, 懇親会, ガイダンス, 顔合わせ, 締切, 期限, 開場, 全員
  방학, 연휴, 추석, 설날, 공휴일, 시험, 중간고사, 기말고사, 오리엔테이션, ot, 회식, 마감, 전원, 휴식`);

/** The running of the group. Where nobody presents, any mention of these makes a line no talk. */
export const HOUSEKEEPING = terms(`
  organizational meeting, organisational meeting, general organization, general organisation, logistics, holiday
  discussion of goals, pick papers, pick readings, paper selection, paper bidding, paper voting, choose papers, planning meeting, kick-off, kickoff
  we decided, we agreed, we moved, we paused, we skipped, 我们决定, coffee hour, to be voted
  see you, sign up, sign-up, please, will be published, will be announced, 请大家, 請大家, 바랍니다, ください, キックオフ, お疲れ様, 顔合わせ, ガイダンス, 오리엔테이션`);

/** Where a meeting is. */
export const PLACES = terms(`
  room, building, auditorium, lecture hall, theatre, zoom, webex, skype, jitsi, microsoft teams, google meet, 会议室, 腾讯会议, 教室, 会議室, 회의실`);

export const SLIDES = terms(
  `slide, slideshow, deck, ppt, pptx, 幻灯片, 课件, 投影片, スライド, 発表資料, 슬라이드, 발표자료, 발표 자료`,
);

export const RECORDINGS = terms(
  `recording, video, youtube, 视频, 录像, 录屏, 录播, 回放, 影片, 動画, 録画, 영상`,
);
export const TAGS = terms(
  `tag, keyword, category, categories, 关键词, 标签, 分类, キーワード, タグ, 키워드, 태그`,
);

/** What stands beside a title to say what kind of talk it was. */
export const GENRES = terms(`
  reading group, journal club, paper reading, paper review, invited talk, research talk, guest talk, meeting, seminar, online, virtual, hybrid, in person, in-person
  论文分享, 论文阅读, 论文笔记, 阅读笔记, 组会, 論文紹介, 輪講, 논문 리뷰, 논문리뷰, 모임, 스터디`);

/** Between a name and a title. */
export const PRESENTS = terms(`
  present, presents, presented, presenting, review, reviews, reviewed, reviewing, discuss, discusses, discussed
  discussing, discussion lead, lead, leads, led, leading, covers, covered, introduces, introduced, talk about, talks about, talked about
  talking about, talk on, talks on, talked on, speak on, speak about, speaks on, speaks about, spoke on, spoke about
  speaking on, speaking about, give, gives, gave, giving, walk us through, walks us through, walked us through
  walking us through, take us through, takes us through, took us through, taking us through, guide us through
  guided us through, tell us about, tells us about, told us about, telling us about`);

/** What a group calls its own meetings. These are neither titles nor names. */
export const MEETINGS = terms(`
  meeting, session, seminar, week, reading group, journal club, reading club, book club, meetup, 组会, 組會, 例会, 讨论班, 研讨班, 研讨会, 分享会, 读书会
  輪講, 輪読, 輪読会, 勉強会, 読み会, 読書会, 抄読会, 雑誌会, ゼミ, セミナー, 스터디, 모임, 세미나`);

/** How the headings that part a log open. */
export const TENSES = terms(
  `past, previous, earlier, recent, upcoming, next, future, 往期, 历史, 過去, 今後, 지난, 예정`,
);
/** A page that opens with one of these lists papers. */
export const READING = terms(`paper, reading, journal club, 论文, 文献, 論文, 輪講, 輪読, 논문`);

/** Headings under which dates belong to something else. */
export const OTHER_DATED_LISTS = terms(`
  news, changelog, change log, announcement, notice, important date, release, what's new, 新闻, 公告, 通知, 更新日志, 更新记录, 动态
  assignment, homework, 作业, 宿題, 과제, お知らせ, 更新履歴, ニュース, 공지, 소식, 변경 이력`);

/** Asides in brackets after a title. */
export const TITLE_TAGS = terms(`
  invited, guest, draft, submission, tentative, work in progress, wip, practice talk, tbd, tba, continued, cont, online, virtual, remote, oral, spotlight, preprint, arxiv, biorxiv, nature
  science, cell, cvpr, iccv, eccv, neurips, nips, icml, iclr, acl, emnlp, naacl, aaai, ijcai, kdd, sigir, www, tpami`);

/** How journals' names open, in their own case. */
export const JOURNALS = terms(`
  Nature, Science, Cell, PNAS, PLOS, PLoS, eLife, bioRxiv, medRxiv, Neuron, IEEE, ACM, JMLR, TMLR, TACL, Journal of
  Phys, Genome Research, Genome Biology, Bioinformatics, Lancet, NEJM, JAMA, Econometrica`);

/** How the heading of a list of things to read ends. */
export const READING_LISTS = terms(`
  reading list, to read, reading, paper, reference, resource, bibliography, literature, 论文, 文献, 资料, 资料区, 待读, 阅读清单
  論文, 資料, 積読, 논문, 자료, 문헌, 읽을거리`);

export const CONTENTS = terms(`contents, table of contents, 目录, 目錄, 目次, 목차`);
