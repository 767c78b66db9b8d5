// Mail services at which anyone can get an address. The large public lists also name real universities.

/** These have a domain in many countries, such as yahoo.co.jp and hotmail.fr. */
const WORLDWIDE =
  /^(aol|gmx|hotmail|live|outlook|rocketmail|yahoo|yandex|ymail)\.(com|net|((co|com|ne)\.)?[a-z]{2})$/;

const DOMAINS = new Set(
  `gmail.com googlemail.com msn.com icloud.com me.com mac.com privaterelay.appleid.com users.noreply.github.com
  proton.me protonmail.com protonmail.ch pm.me tuta.com tuta.io tutanota.com tutanota.de tutamail.com duck.com
  fastmail.com fastmail.fm hey.com zoho.com zohomail.com mail.com email.com mailbox.org mailfence.com posteo.de
  mailinator.com guerrillamail.com yopmail.com comcast.net att.net verizon.net btinternet.com
  qq.com vip.qq.com foxmail.com 163.com vip.163.com 126.com yeah.net 139.com 189.cn 21cn.com 88.com aliyun.com
  sina.com sina.cn vip.sina.com sohu.com tom.com
  docomo.ne.jp ezweb.ne.jp au.com softbank.ne.jp i.softbank.jp ymobile.ne.jp rakumail.jp nifty.com excite.co.jp
  naver.com daum.net hanmail.net kakao.com nate.com korea.com
  web.de t-online.de freenet.de orange.fr wanadoo.fr free.fr laposte.net sfr.fr libero.it virgilio.it seznam.cz
  wp.pl o2.pl onet.pl interia.pl mail.ru inbox.ru list.ru bk.ru ya.ru rambler.ru ukr.net rediffmail.com
  uol.com.br bol.com.br`.split(/\s+/),
);

export const isPublicMail = (domain: string) => DOMAINS.has(domain) || WORLDWIDE.test(domain);
