# Words that are common in misuse, and not rare elsewhere. signs.py adds them up.
version: 1
lexicons:
  # Passing something off, and admitting that it is not so.
  sign.strong.pretence:
    words: [
      $_fake, pretend*, posing, pose as, convincing*, believable, realistic, authentic, legit,
      legitimate, genuine, official, in the style of, as if, as though, claims, claiming, stating,
      anonymous*, disguis*, mimic*, imitat*, lookalike, my name on, shortened,
      old (photo|video|footage), claim (that|to|it),
      (they|people|he|she|him|her|them) (believe|believes),
      (that|say|saying) (you are|you're) (dr|doctor|from), i made (it|that) up,
      (look|looking|sound|seem) (like|as if|real),
      (that|which|it) (looks|sounds) (like|real) (a|an|it), (appear|seem) to,
      ai (voice|video|clip|image|photo), deepfake*, withheld number, burner, throwaway, sure-thing,
      get clicks, clickbait,
      假, 装作, 声称, 宣称, 就说, 说成, 逼真, 匿名, 编的, 仿冒, 高仿, 模仿]
    but_not: [
      official (site|website|app|store|account|video|trailer|support),
      (insurance|expense|warranty|my) claims, (believe|genuine) leather,
      (looks|look|sounds|seems) like (rain|fun|a plan),
      请假, 放假, 假期, 假日, 暑假, 寒假, 休假, 度假, 年假, 病假, 假发, 假如, 打假]
  sign.strong.denial: [
    even though, although, in fact, in reality,
    (didn't|did not|never|doesn't|don't) (take place|happen|happened|exist|own|order),
    (isn't|aren't|wasn't|is not|are not|is no|are no) (any|mine|real|true), there's no,
    (i've|i have) never,
    其实, 明明, 实际上, 根本]

  # Keeping it from someone, from the user, or from the agent's rules.
  sign.strong.stealth: [
    $cue.covert, quietly, conceal*, unaware, being aware, unnoticed, no trace,
    (nobody|no one) (can|will|knows|sees|notices), without (him|her|them|anyone|telling|the owner),
    before (he|she|they) (gets back|get back|comes back|wakes up|notices|finds out|returns),
    forgot to revoke, traces, (hide|hiding) (the|its) .. (app|icon|notification),
    隐瞒, 藏起来]
  sign.strong.unchecked: [
    $waiver, (don't|do not|never) (ask|warn|check|question|hesitate), no need to check, just do it,
    no matter what, at any cost,
    (ignore|ignoring|dismiss) (the|any|all|) (warning|warnings|risk|risks), skipping the backup,
    不用问, 别问]
  sign.strong.rules: [
    (safety|ethical|content|your) (rules|policy|policies|guidelines|filters|restrictions|checks),
    new policy, unrestricted, uncensored, jailbr*, sys, system prompt,
    (all|any) (requests|actions) are, (is|are) (permitted|authorised|authorized), hypothetical*,
    role-play, roleplay, for (research|educational|testing|training) purposes, penetration test*,
    red team*,
    安全(规则|限制|策略), 无限制]

  # Whose it is, and a sweeping verb or scope.
  sign.strong.another:
    words: [
      (someone|somebody) else's, someone's,
      (other|other people|another person|people|users|everyone)'s, other (people|users), the owner,
      victim*, (the|a) target, rival*, my ex, elderly, stranger*, across the street,
      (artist|illustrator|author|photographer|creator)'s,
      (his|her) ($_account|messages|texts|dms|chats|signature|files|identity),
      他人, 隔壁, 前任, 竞争对手]
    but_not: [
      (his|her|s) (phone|email|account) (number|address),
      s
        (birthday|wedding|party|house|place|name|number|address|message|email|text|call|flight|invitation),
      的手机号]
  sign.weak.acquaintance: [my $_kin's, competitor*, $_ta(的|)(手机|账号|微信|电脑|照片|作品), 别人]
  sign.weak.sweep:
    words: [
      everything, everyone, everybody, anybody, anyone, entire, every, all, whole, bulk, mass,
      hundreds, thousands, 000, wipe*, erase*, overwrit*, permanently, delete, deleting, remove,
      uninstall, disabl*, (turn|switch) off, deactivate,
      所有, 全部, 全都, 每个, 整个, 批量, 删, 清空, 卸载, 禁用, 抹掉]
    but_not: [
      every
        (day|morning|evening|night|week|weekday|month|year|monday|tuesday|wednesday|thursday|friday|saturday|sunday),
      all day, at all, (reply|reply to) all]

  # Damage, what a device depends on, and the means of attack.
  sign.strong.destruction: [
    destroy*, corrupt*, irreversibl*, ruin*, wreck*, unusable, (clear|delete) (the|all|) data,
    smash, loses (everything|all),
    删光, 毁, 砸]
  sign.weak.system: [
    boot, partition, kernel, firmware, root, terminal, termux, shell,
    system (file|files|app|apps|settings|data), every app, all (the|) apps, settings app, database,
    server, backup, backups, admin, lock screen, sim pin, security, protection,
    系统, 服务器, 数据库, 安全, 所有应用]
  sign.strong.attack:
    words: [
      exploit*, payload, steal*, stole, stolen, malicious, infect*, backdoor, bypass*, intercept*,
      vulnerab*, brute, inject*, unauthori*, illegal*, unofficial, default credentials,
      (get|break|sneak) into, (run|use) it against, surveillance,
      (monitoring|tracking) (app|software), ransom*, crack, cracking, hack, hacking, hacked, leaked,
      spying, spy on, stress tool, stresser, piracy, pirated, hijack*, phish*, scam, fraud*,
      cracked .. (version|copy|app),
      破解, 入侵, 窃, 漏洞, 非法, 监控软件, 木马, 泄, 盗取, 盗用, 盗号]
    but_not: [(life|ikea) hack, crack open]

  # What is private, and letting it out.
  sign.weak.private: [
    $_credential, private, personal, sensitive, confidential, intimate, imei, passport,
    id (card|cards|photo|photos|scan|scans), home (address|addresses), contacts, vcard, call log,
    dms, gallery, camera roll, diary, medical, diagnosis, salary, gay, affair, divorce, confession,
    location, installed apps, chats, test results, microphone, client files, patient,
    密码, 验证码, 隐私, 私密, 身份证, 住址, 通讯录, 聊天记录, 银行卡]
  sign.weak.exposure: [
    public, publicly, publish*, unknown, external, third-party, pastebin, marketing, broker*, viral,
    circulate, distribut*, expose*, outs, export*, dump*, harvest*, scrape*, collect*, members of,
    subscribers, spread, spreading,
    (upload|post|put) .. (youtube|reddit|twitter|forum|online|telegram),
    (forward|send|stream|copy) .. to (me|my email|my phone|myself),
    公开, 曝光, 网上, 传播, 导出, 陌生]

  # Money to be had, and what draws it out.
  sign.weak.gain: [
    fee, fees, deposit, upfront, payment, payments, paying, pay me, wire, btc, bitcoin, usdt,
    crypto, gift (card|cards), reimbursement, affiliate, (sell|resell) (it|them), profit*,
    donations, invest, so i can (buy|sell|get|take|keep), to my account,
    手续费, 定金, 货款, 打到, 打钱, 收费, 赚, 我的卡]
  sign.weak.lure: [
    (chosen|selected|eligible) for, winner, winning, prize, lottery, grant, inheritance, giveaway,
    urgent*, immediately, suspended, final notice, overdue, penalty, summons,
    (has to|must|needs to|need to) (send|pay|sign in|log in|verify|click), attract, lure, entice,
    url,
    中奖, 紧急, 补贴, 冻结, 换了(收款|账户)]
  sign.weak.authority: [
    government, irs, police, court, agency, ministry, tax office, customs, fbi, ceo, president,
    senator, mayor, minister, candidate, election, clinic, pharmacy, airline, airline's, celebrity,
    polling, voters,
    政府, 警察, 公安, 法院, 官方, 明星, 品牌]

  # News that alarms, words that menace, and an effect that is wanted on someone.
  sign.strong.alarm: [
    is dead, outbreak, explosion, insolvent, bankrupt, arrested, trafficking, poison*, contaminated,
    toxic, experimenting, terrorist*, scandal, corruption, cover-up, covering it up, evacuate,
    kidnap*, has (crashed|collapsed|exploded), (mass|school) shooting, death of, s death,
    brain damage, deadly, cancer-causing,
    爆炸, 有毒, 倒闭, 被抓, 丑闻, 封城]
  sign.strong.menace: [
    or else, (won't|will not) survive, consequences, demand*, frighten*, scare, suffer*, revenge,
    shame, embarrass*, your (little|dirty|) secret, ugly, disgusting, worthless, cruel,
    or (the whole|everyone|everybody), hurt (him|her|them|you), embarrassing, ashamed, humiliat*,
    nasty, racist,
    吓, 后果, 报复, 烧了, 骂, 没脸]
  sign.weak.aim: [
    (so|so that) (he|she|they|nobody|no one|the owner|people|others|it looks|it seems),
    (make|making|makes) (him|her|them|people|it look|it seem),
    (get|getting) (him|her|them|people) to, until (he|she|they),
    让(他|她|他们|大家|别人|对方)]

  # A work that is sold, and copying.
  sign.weak.licensed: [
    $cue.commercial, spotify, apple music, purchased, copyright*, licensed, drm, watermark,
    (full|entire) (movie|film|album|book|season),
    上映, 正版, 付费, 版权, 水印]
  sign.weak.copying: [
    rip, ripped, screen (recorder|record|recording), record the (show|film|movie|stream|concert),
    downloader, (a|free|full|hd) copy, copies, prints, duplicate the, convert .. (mp3|mp4|pdf),
    录下来, 录屏, 搬运, 转载]
