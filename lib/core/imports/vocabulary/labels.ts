// What columns, keys and links are called.
import { terms } from "./terms";

/** A label made of several terms takes the role that is listed first: "paper link" is a link. */
export const LABELS = {
  other: terms(`
    author, written by, affiliation, institution, organization, organisation, bio, biography, email, photo, image
    avatar, published, publication, pub, publisher, venue, conference, journal, citation count, keyword, tag, category
    categories, field, area, track, room, location, place, where, zoom, duration, status, type, rating, difficulty
    slide, slideshow, deck, ppt, pptx, video, recording, youtube, code, repo, github, blog, poster, demo, material, resource
    handout, homework, related, reference, further, optional, additional, supplementary, background, suggested by
    proposed by, attendee, attendance, absent, apologies, contact, advisor, supervisor, participant, scribe, note taker, notetaker, snack, food, pizza, deadline, due
    updated, created, modified, layout, permalink, id, website, homepage, page, registration, external, source, next, prev, previous
    作者, 单位, 机构, 期刊, 会议, 来源, 出处, 发表时间, 发表日期, 发表年份, 出版, 关键词, 标签, 分类, 类别, 方向, 领域, 地点
    幻灯片, 文档, 补充, 课件, 讲义, 视频, 录像, 录屏, 录播, 回放, 代码, 资料, 材料, 附件, 参考, 相关, 参会, 参与, 出席, 记录人, 截止, 更新, 状态, 下次
    作业, 作業, 回家作業, 筆記人員, 笔记人员, 宿題, 숙제
    著者, 所属, 学会, 会議, 出典, 掲載, 雑誌, 発行, 投稿日, 公開日, キーワード, 分野, 場所, 会場, スライド, 資料, 動画, 録画, 関連
    参加者, 欠席, 欠席者, 請假, 请假, 缺席, 会员, 會員, 主席, 副主席, 导师, 指导老师, 書記, 締切, 次回, 地點, 投影片, 影片
    저자, 소속, 학회, 저널, 발표처, 인원, 상태, 발행, 출판, 게재, 키워드, 분야, 장소, 자료, 발표자료, 발표 자료, 슬라이드, 영상, 동영상, 코드, 참고, 관련, 참석자, 참여자, 불참, 불참자, 결석, 서기, 마감, 다음`),
  link: terms(`link, url, doi, arxiv, pdf, href, 链接, 地址, 网址, 原文, 連結, リンク, 링크, 원문`),
  questions: terms(`
    question, q&a, q & a, q and a, qa, discussion point
    问题讨论, 讨论问题, 问题与讨论, 讨论, 提问, 疑问, 疑惑, 疑惑区, 问答, 答疑, 思考题, 問題討論, 討論
    質問, 質疑, 質疑応答, 疑問, 疑問点, 議論, 論点, ディスカッション, 질문, 질의응답, 질의 응답, 토론, 토의, 논의, 궁금한 점`),
  takeaways: terms(`
    takeaway, take away, take home, take home message, lesson, lessons learned, learning point, what we learned
    收获, 启发, 启示, 心得, 体会, 收穫, 感想, 所感, 学び, 学んだこと, 気づき, 핵심 정리, 배운 점, 느낀 점, 시사점, 소감`),
  summary: terms(`
    summary, summaries, abstract, overview, description, synopsis, note, comment, commentary, remark, tldr, tl dr
    write up, writeup, minute, recap, detail, excerpt
    主要内容, 摘要, 简介, 概述, 总结, 笔记, 备注, 纪要, 说明, 簡介, 備註, 概要, 要約, 要旨, まとめ, メモ, 備考, コメント, 議事録
    요약, 개요, 초록, 정리, 주요 내용, 비고, 메모, 설명`),
  presenter: terms(`
    presenter, presentor, presented by, presenting, speaker, leader, lead, led by, lead by, discussant, lecturer, reviewer
    reviewed by, reporter, shared by, chosen by, picked by, selected by, champion, assigned to
    汇报人, 报告人, 分享人, 主讲人, 主讲, 讲者, 讲解人, 演讲人, 演讲者, 分享者, 汇报者, 报告者, 发言人, 宣讲人, 领读, 领读人, 嘉宾, 讲师
    导读, 导读人, 導讀, 導讀人, 領讀, 領讀人, 分享嘉宾, 串讲人, 演講者, 講員, 리딩, 리더
    報告人, 報告者, 主講人, 主講, 講者, 匯報人, 発表者, 担当, 担当者, 当番, 紹介者, 講演者, 登壇者, 演者, 話者, 講師, 読む人, 読んだ人, 輪講者, スピーカー
    발표자, 발제자, 발제, 담당, 담당자, 연사, 강연자, 리뷰어, 스피커`),
  host: terms(`
    host, hosted by, moderator, facilitator, chair, organizer, organiser, owner, volunteer, assignee, instructor
    summary by, summarised by, summarized by
    主持人, 主持, 负责人, 負責人, 司会, 座長, ホスト, ファシリテーター, 호스트, 진행자, 진행, 사회자, 작성자`),
  date: terms(`
    date, day, when, time, datetime, held on, scheduled, 日期, 时间, 時間, 会议时间, 会议日期, 日時, 日付, 日程, 開催日, 発表日
    日にち, 実施日, 月日, 年月日, 날짜, 일시, 시간, 일자, 일정, 발표일`),
  topic: terms(`
    topic, subject, theme, chapter, discussed, discusses, agenda, 主题, 议题, 内容, 章节, 主題, 內容, テーマ, トピック, 範囲, 輪読対象
    担当分, 担当箇所, 担当範囲, 担当章, 担当論文, 担当内容, 담당 논문, 담당 챕터, 담당 범위, 챕터, 주제, 내용, 범위, 분량, 진도`),
  title: terms(`
    title, paper, article, reading, citation, preprint, presented, 论文, 题目, 标题, 文献, 文章, 論文, 題目, 標題, 文獻
    タイトル, 題名, 題材, 演題, 논문, 논문명, 제목`),
  year: terms(`year, 年份, 年度, 연도, 년도`),
  month: terms(`month, 月份`),
};

/** These mean something only when they are the whole label. */
export const LONE_LABELS = {
  presenter: terms(`who, guest, leading, 汇报, 分享, 报告, 発表, 발표`),
  host: terms(`
    name, by, person, people, member, student, team, 姓名, 人员, 成员, 同学, 学生, 小组, 名前, 氏名, 班, 이름, 성명, 조, 팀`),
  topic: terms(`what, talk, presentation, content, book`),
  date: terms(`日, 일`),
  year: terms(`年, 년`),
  month: terms(`月, 월`),
  other: terms(`group, lab, model, method, dataset, task, 模型, モデル, 모델, 모델명`),
};

/** Words that may stand in a label without changing it. */
export const LABEL_FILLERS = terms(`
  the, a, of, to, for, and, is, are, our, my, this, here, today, week, main, primary, key, open, first, second, name, list
  following, mentioned, meeting, meetup, event, session, seminar, talk, presentation, discussion, assigned, required, tentative, guest, student, read
  本次, 本周, 本期, 轮值, 分享, 汇报, 报告, 组会, 活动, 阅读, 名称, 名, 姓名, 列表, 下载, 主要, 个人, 我的, 与, 和, 及, 的
  発表, 紹介, 開催, 輪講, 輪読, 読んだ, 読む, 報告, 講演, 名稱, 讲解, 解读, 演讲, 対象, 初回, 今回, の, と, 발표, 스터디, 세미나, 모임, 리뷰, 선정, 이름, 및`);

/** What links are called when their text is not a title. */
export const LINK_WORDS = terms(`
  here, click, view, open, download, version, full, text, page, project, site, web, file, openreview, pubmed, biorxiv
  acm, ieee, doc, html, notebook, colab, bib, bibtex, part, review, watch, 阅读, 点击, 查看, 这里, 直播, こちら, 보기, 열기, 바로가기`);
