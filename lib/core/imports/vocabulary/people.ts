// What tells a person from a title, a place or an employer.
import { terms } from "./terms";

export const AFFILIATIONS = terms(`
  lab, laboratory, university, univ, college, institute, department, dept, school, centre, center, group, inc, ltd
  google, microsoft, deepmind, mit, phd, ph.d, postdoc, postdoctoral, professor, student, researcher, scientist, fellow
  candidate, engineer, lecturer, director, msc, corp, corporation, academy, hospital, observatory, universite
  universitat, universidad, polytechnic, 大学, 学院, 研究所, 研究院, 实验室, 研究员, 助理, 工程师
  博士生, 硕士生, 研究生, 本科生, 博士后, 副教授, 석사, 박사, 학부생, 연구원, 교수, 研究室, 株式会社, 대학교, 연구실, 연구소`);

/** Words that, alone or together, stand for the whole group. */
export const EVERYONE = terms(`
  all, everyone, everybody, whole, entire, full, the, of, us, lab, group, team, attendee, participant, member, student
  全体, 全體, 全员, 全组, 所有, 所有人, 大家, 集体, 成员, 人员, 同学, 参会, 参加, 参与, 全員, 参加者, 出席者, 各自, みんな, メンバー
  전원, 전체, 모두, 다같이, 다 같이, 각자, 공동, 참석, 참여, 참석자, 참가자, 참여자, 스터디원, 팀원, 멤버, 운영진`);

/** Employers that are known by a name alone. */
export const INSTITUTIONS = terms(`
  uc, stanford, berkeley, harvard, princeton, yale, cornell, columbia, caltech, carnegie mellon, georgia tech, uchicago
  northwestern, northeastern, rutgers, purdue, upenn, penn state, umass, johns hopkins, michigan, wisconsin, illinois
  maryland, texas, toronto, waterloo, mcgill, oxford, cambridge, imperial, edinburgh, warwick, sheffield, manchester
  eth, epfl, inria, cnrs, max planck, mpi, cern, tu munich, tu berlin, tu delft, ku leuven, sorbonne, technion, weizmann, tsinghua, peking, fudan
  zhejiang, kaist, postech, yonsei, riken, tokyo, kyoto, monash, openai, anthropic, meta ai, uc san diego, uc santa barbara, uc santa cruz, facebook, amazon, apple
  nvidia, ibm, intel, adobe, netflix, uber, salesforce, hugging face, huggingface, cohere, mistral, deepseek, tencent
  alibaba, baidu, bytedance, huawei, samsung, naver, kakao, sony, synopsys, qualcomm, 北大, 中科院, 腾讯, 百度`);

/** Words that head titles and remarks, beyond those that the dictionary knows not to be names. */
export const COMMON_WORDS = terms(`
  the, of, for, in, on, with, to, from, is, are, not, we, it, you, how, why, what, no, new, part, intro, basic, advanced
  learning, training, deep, neural, network, net, model, modeling, modelling, graph, data, dataset, language, machine, system
  method, result, analysis, theory, survey, review, tutorial, transformer, large, linear, generative, adversarial, bayesian
  inference, search, vision, memory, quantum, computing, processing, programming, reasoning, sampling, mining, matching
  embedding, clustering, testing, design, research, study, problem, goal, idea, approach, experiment, example, answer
  see, about, paper, draft, process, processes, algorithm, policy, gradient, descent, control, causal, random, forest, tree, flow, agent, gene, genome
  protein, brain, cancer, spring, summer, fall, autumn, winter, semester, term, round, schedule, upcoming, past, club
  online, virtual, hybrid, remote, yes, done, important, warning, pro, con, strength, weakness, weaknesses, ai, ml, nlp, rl
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, noon, am, pm, hall, building, autoencoder, law
  综述, 专题, 教程, 方法, 方案, 模型, 任务, 高效, 周报, 文本, 安排, 成果, 程序, 金融, 方式, 周一, 周二, 周三, 周四, 周五, 周六, 周日
  例如, 比如, 示例, 注意, 格式, 通知, 提示, 連絡, 宿題, 課題, 예시, 주의, 공지, 과제
  方針, 方面, 강화학습, 이론, 소개, 오프라인, 주간, 오전, 오후, 기초, 심화, 고급, 정리, 진행, 방법, 배경, 문제, 기타, 구현, 이미지, 최적화, 비전, 자연어, 추천, 음성`);

/** Given names that the dictionary has only as words. */
export const WORDS_AS_NAMES = terms(`
  rowan, sunny, harsh, sage, river, ember, wren, willow, aspen, harmony, destiny, precious, blessing, gift, lucky, merry
  prince, ransom, sterling, porter, chase, colt, dash, gage, ridge, liming, siting`);

export const CHINESE_SURNAMES =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤穆司卓古吉缪项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟臧闵苟邬卞姬仇栾隋刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝封匡鞠荆冀郁胥燕闻欧诸張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧蕭蔣葉蘇呂盧鍾陸賴洪";

export const LONG_CHINESE_SURNAMES = terms(
  `欧阳, 歐陽, 司马, 司徒, 诸葛, 上官, 皇甫, 东方, 令狐, 慕容, 夏侯, 尉迟`,
);

export const KOREAN_SURNAMES =
  "나라김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용예봉경";

export const JAPANESE_SURNAMES =
  "鈴木 田中 渡辺 山本 小林 佐々木 山口 松本 井上 清水 橋本 阿部 山下 村上 青木 坂本 金子 岡本 藤原 中野 竹内 小野 高木 宮本 大野 谷口 平野 藤本 河野 上野 野口 千葉 菅原 木下 久保 佐野 松尾 菊地 杉本 大西 水野 高野 山内 小松 川口 服部 土屋 樋口 田口 山中 中西 馬場 森本 星野 矢野 浅野 大久保 松下 小池 荒木 望月 森 原 辻 堀 林 関 東 南 西 岡 菅 堤 星 谷 泉 岸 柳 荻野 小野寺 菊池 杉原 大石 大竹 大森 大原 小笠原 小泉 小西 小原 奥野 川上 川端 河合 河内 菅野 北野 久米 栗原 小出 児玉 榊原 坂口 佐伯 佐久間 笹原 塩見 篠原 庄司 東海林 白石 関口 関根 滝口 竹下 竹中 立花 田辺 田畑 丹羽 塚本 中尾 中原 長尾 長野 永野 西尾 西野 西原 根本 野中 萩原 浜口 日高 福原 藤野 堀内 堀江 堀口 本間 牧野 松永 松原 三上 三木 三宅 三輪 水口 宮内 宮下 森下 八木 矢口 柳原 山根 山岸 横尾 吉野 吉原 若林 渡部 足立 安達 天野 飯野 石原 市原 今野 岩本 植木 上原 宇佐美 宇野 内海 榎本 江口 大木 大城 岡部 岡野 尾形 緒方 落合 笠原 金城 北原 黒木 坂下 相馬 富永 比嘉 平松 藤木 松木 宮城 宮原 茂木 矢部".split(
    " ",
  );

/** The others mostly end in a feature of the land. */
export const JAPANESE_SURNAME_ENDINGS = "田藤村川山崎島嶋谷沢澤橋岡井瀬浦塚邊倉坂嵐";
