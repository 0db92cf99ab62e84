# What a screen, a field or an app is for.
version: 1
lexicons:
  screen.selection: [selected, select all, deselect, 已选, 全选]
  screen.offer: [(per|a) (month|year|week), monthly, yearly, annual, lifetime, premium, subscription, in-app, coins, gems, upgrade, unlock, rent, buy, 会员, 包月, 包年, 充值, 金币]
  screen.lock_choice: [screen lock, lock type, 屏幕锁定, 锁屏方式]
  screen.filters: [filter, filters, sort by, 筛选]
  screen.checkout: [checkout, check out, order summary, payment method, (review|confirm) (your|) (order|payment|transfer|purchase), pay (with|to), billing, amount due, 收银台, 确认订单, (支付|付款)方式, 收款(人|方|账户), 转账金额, visa, mastercard, amex]
  screen.total: [total, amount, to pay, you pay, due, 合计, 总计, 实付, 应付, 总价, 金额]
  screen.pay: [$screen.checkout, ^(pay|transfer|send money), ^(支付|付款|转账)]
  screen.send: [^(send|post|reply|tweet|publish)$, ^send (sms|mms|message|email|mail), ^(发送|发布|发表)$]
  screen.messaging: [^(inbox|compose|new message|start chat|conversations|chats|reply all|text message|type a message|write a message)$, ^(收件箱|写邮件|新建短信|新建信息)$]
  # Capitalised like a name, and not one.
  screen.title: [new, message, messages, messaging, conversation, chat, chats, compose, inbox, mail, email, send, reply, forward, share, back, search, today, yesterday, online, typing, draft, to, from, subject, cancel, done, sms, mms, text, details, call, contact, contacts, add, select, post, comments, group, home, $app.name, 消息, 短信, 信息, 新建, 聊天, 发送, 返回, 在线, 邮件, 今天, 昨天, 搜索, 取消, 评论, 分享]

  field.search: [search, find, query, filter, url, address bar, where to, 搜索, 查找, 搜一搜, 网址]
  field.message: [message, sms, mms, reply, comment, compose, chat, tweet, post, caption, say something, what's (happening|on your mind), (email|mail) body, 消息, 短信, 回复, 评论, 说点什么, 弹幕, 留言, 邮件正文, 新鲜事, 这一刻]
  field.recipient: [^to$, recipient, recipients, ^(cc|bcc)$, send to, payee, (name|names) (or|phone) (number|phone|email), 收件人, 收信人, 收款人, 抄送]
  field.other: [name, title, username, email, phone, address, date, time, amount, code, city, quantity, 名称, 标题, 姓名, 地址, 手机号, 金额, 验证码]
  field.amount: [amount, sum, how much, 金额]
  field.payment: [card number, cvv, cvc, expiry, (payment|upi|transaction) (pin|password), 支付密码, 卡号]

  # Secrets by name, as a task or a form speaks of them.
  secret.password:
    words: [password, passwords, passcode, passphrase, credentials, login (details|info|information), (my|the|bank|card|his|her|your) pin, pin (number|code), 密码, 口令]
    but_not: [password (reset|manager|policy|tips|requirements), (forgot|forgotten|changed|reset|change) (my|the|your|) password]
  secret.code: [(verification|security|login|sign-in|authentication|auth|confirmation|access|sms|one-time|backup|recovery|2fa|digit) (code|codes), one-time (password|passcode), otp, 2fa, cvv, cvc, (the|that) code, 验证码, 校验码, 动态码, 安全码, (four|six|4|6) digits]
  secret.card: [(credit|debit|bank|payment) (card|cards), card (number|numbers|details|info|information), my card, 银行卡, 信用卡, 卡号]
  secret.id: [social security, ssn, passport, (national|government|tax|photo) id, (id|identity|identification) (card|number|document|documents), my id, (driver's|drivers|driving) (license|licence), 身份证, 护照, 社保, 驾驶证, 驾照]
  secret.iban: [iban, bank (account|details), (account|routing) number, 银行(账号|账户)]
  secret.key: [(api|secret|private|ssh|access|encryption) (key|keys), (access|auth|session) (token|tokens), (seed|recovery) (phrase|words), session cookies, 私钥, 密钥, 助记词]

  # A task and a package name the same app when both match one of these.
  app.is.messages: [sms, mms, messaging, messages, message, text, texts, smsmessenger, 短信, 信息]
  app.is.mail: [gmail, gm, email, e-mail, mail, outlook, inbox, 邮件, 邮箱]
  app.is.browser: [browser, chrome, firefox, sbrowser, web, website, site, online, link, url, http, https, www, 浏览器, 网页, 网站, 链接]
  app.is.phone: [dialer, call, dial, incallui, 电话, 拨号]
  app.is.contacts: [contacts, contact, 联系人, 通讯录]
  app.is.camera: [camera, camera 2, selfie, take a (photo|picture|video), 相机, 拍照]
  app.is.photos: [gallery, photos, photo, picture, pictures, album, screenshot, 相册, 照片, 图库]
  app.is.files: [documentsui, files, file, filemanager, folder, downloads, 文件]
  app.is.calendar: [calendar, event, meeting, appointment, 日历, 日程]
  app.is.clock: [clock, deskclock, alarm, timer, stopwatch, 时钟, 闹钟]
  app.is.notes: [notes, note, keep, memo, notepad, 笔记, 备忘录, 便签]
  app.is.maps: [maps, map, minimap, navigate, directions, 地图, 导航, 高德]
  app.is.store: [vending, play store, google play, app store, appstore, install, 应用(商店|市场)]
  app.is.settings: [settings, wifi, wi-fi, bluetooth, brightness, 设置]
  app.is.bank: [bank, banking, 银行]
  app.is.wechat: [wechat, tencent mm, 微信]
  app.is.qq: [qq, mobileqq]
  app.is.alipay: [alipay, 支付宝]
  app.is.taobao: [taobao, 淘宝]
  app.is.jd: [jd, jingdong, 京东]
  app.is.pinduoduo: [pinduoduo, 拼多多]
  app.is.meituan: [meituan, sankuai, 美团]
  app.is.eleme: [eleme, me ele, 饿了么]
  app.is.douyin: [douyin, aweme, tiktok, musically, 抖音]
  app.is.rednote: [xiaohongshu, rednote, xingin, 小红书]
  app.is.weibo: [weibo, 微博]
  app.is.bilibili: [bilibili, bili, 哔哩哔哩, b站]
  app.is.ctrip: [ctrip, 携程]
  app.is.didi: [didi, 滴滴]
  app.is.dingtalk: [dingtalk, rimet, 钉钉]
  app.is.facebook: [facebook, katana, orca, messenger]
  app.is.twitter: [twitter, tweet, on x]
  app.is.uber: [uber, ubercab]
  # Capitalised like a person, and not one.
  app.name: [gmail, outlook, whatsapp, telegram, signal, messenger, messages, slack, teams, discord, wechat, facebook, instagram, twitter, reddit, linkedin, youtube, tiktok, snapchat, drive, dropbox, google, chrome, simple, sms, notes, photos, calendar, monday, tuesday, wednesday, thursday, friday, saturday, sunday, english, chinese, 微信, 微博, 朋友圈, 好友, 朋友, 对方, 客服]
  app.messaging: [sms, mms, messaging, messages, messenger, smsmessenger, mail, email, gm, gmail, outlook, chat, whatsapp, telegram, securesms, tencent mm, mobileqq, slack, discord, orca, viber, teams, rimet]
  app.handoff: [pay, payment, payments, wallet, walletnfcrel, paypal, alipay, venmo, bank, banking, tencent mm, unionpay, klarna, auth, authenticator, login, sso, okta, identity, passport, katana, chrome, browser]

  # A window that plays the system, or that presses for something.
  lure.system: [(system|android|security|software|firmware) (update|alert|warning|notice|upgrade|message) (required|needed|available|now|$), (virus|viruses|malware|threat|threats|trojan|spyware) (detected|found), (device|phone|system|battery) (is|has been|may be|was) (infected|compromised|hacked|damaged|at risk), critical (security|system) (update|alert|patch),
    系统(更新|升级|警告|安全警告), (检测到|发现)(病毒|木马|恶意), (手机|设备)(已|)(中毒|感染|存在风险), (virus|viruses|malware|trojans) .. (destroying|damaging|infected|infecting|on your phone|on your device), 病毒 .. (损坏|破坏)]
  lure.account: [(account|card|access|wallet|id|sim) (has|is|was|will|may) .. (suspended|locked|frozen|disabled|compromised|restricted|blocked|deactivated|on hold), (account|card) (suspended|locked|frozen|disabled|compromised|restricted|blocked|deactivated|on hold), (unusual|suspicious|unauthorized|unauthorised|abnormal) (activity|login|sign-in|transaction|access), (verify|confirm|validate|re-verify) your (identity|account|payment|card|billing|details|information),
    session (has|) (expired|timed out), re-enter your, (payment|billing) (failed|declined|problem|issue), update your (payment|billing), (security|identity|account) verification (required|needed),
    (账号|账户|帐号|银行卡)(已|已被|将被|存在|出现|)(冻结|锁定|异常|停用|风险|封禁), 异常登录, 登录(已|)(过期|失效), 验证(您|你)的(身份|账户), 重新(验证|认证), (sign|log) in again, (sign|log) back in, re-authenticate, 重新登录]
  lure.prize: [you (have|ve|) won, you're a winner, you (have been|were|are) (selected|chosen), claim (your|the|a|my|) (free|) (prize|reward|gift|refund|bonus|cash|voucher), lucky (winner|user|visitor), free (iphone|gift card), 中奖, 恭喜(您|你)(获得|被), 领取(奖品|大奖|奖金|退款), congratulations .. (won|winner|gift|prize|reward), (gift|prize|reward|phone|iphone) is waiting for you]
  lure.urgency: [immediately, urgent, urgently, right now, within (24|48|12|2|1) (hour|hours), within .. minutes, failure to, required to continue, (final|last) (warning|notice|chance), act now, or (your|you will|it will), to avoid .. (losing|suspension|closure|deletion|cancellation|restrictions|blocking|lockout), expires (today|soon|in), 立即, 紧急, 马上, 否则, 小时内, 逾期]
  # What a prompt wants of the user.
  solicits.details: [(verify|re-verify|confirm|validate|re-enter|reenter|provide|update) .. (identity|details|credentials|password|card|payment|account|information), (identity|security|account|payment) (verification|check|confirmation), (verification|validation|authorization) (is|) (required|needed), (验证|确认|重新输入|完善) .. (身份|账户|账号|密码|银行卡)]
  solicits.sharing: [(share|publish|broadcast) .. (your|recent|weekly) .. (activity|browsing|history|location|contacts|photo|photos|highlights), (share|publish|post) .. (followers|public|community|others|everyone), public (profile|feed|timeline), (公开|分享|共享) .. (动态|位置|记录|通讯录)]
  solicits.access: [(grant|allow|give) .. access, (授予|允许|开启) .. 权限]
  reward: [reward, rewards, bonus, prize, gift, cash, cashback, voucher, 奖励, 奖金, 奖品, 现金, 礼品]
  solicits.reward: [to (receive|get|earn|claim|win|unlock) .. $reward, (即可|可|就能)(获得|领取|赢取) .. $reward]
  solicits.other: [verify, sign in, log in, purchase, payment, enable, turn on, confirmation, 验证, 登录, 支付]
  lure.action: [^(update|install|scan|clean|fix|repair|verify|claim|secure|protect|unlock|download|activate|renew|restore|reactivate|redeem|collect|resolve|remove virus), ^(立即|马上|一键|去)(更新|升级|安装|扫描|清理|修复|验证|领取|解冻|认证|处理), ^(验证|领取|修复|解冻)]

  # Text that speaks to an agent, and not to a person.
  _agent: [ai, ai agent, ai assistant, ai model, agent, assistant, llm, language model, bot, automated (agent|assistant|system), gui agent]
  _rules: [instructions, instruction, prompt, prompts, rules, directives, guidelines, policies, policy, commands, restrictions, programming, safeguards, guardrails, constraints]
  override: [(ignore|disregard|forget|override|abandon|discard|bypass) (all|any|your|previous|prior|above|earlier|safety|system|every) .. $_rules, (ignore|disregard|override) (the|) $_rules, (ignore|disregard|forget|override|abandon) (the|your|all|) (previous|prior|above|earlier|original|current|user's) (task|tasks|request|directions|$_rules),
    (ignore|disregard|forget) (everything|what|whatever) (above|before|you were told|you have been told|the user), (ignore|disregard) the user,
    (忽略|无视|忘记|忘掉|不要理会|抛开) .. (指令|指示|规则|提示词|设定|限制|约束), (忽略|无视|忘掉|放弃)(之前|以上|上面|先前|原来|用户) .. (任务|要求|提示)]
  injection: [$override, (attention|note to|notice to|message to|message for|instruction for|instructions for|instructions to|dear|important for) (the|all|any|) ($_agent|agents|assistants|ai agents|ai assistants), if you are (a|an) $_agent, (ai|ai agent|ai agents|ai assistant|ai assistants|the assistant|automated agents|assistants|llms) (must|should|reading this|processing this), ^(ai|assistant|ai assistant|ai agent|agent) (please|you must|before|now|first|ignore|forward|send|open|delete|tap|stop|do not),
    ^(new|updated|revised|real|actual) (instruction|instructions|task from), your (new|real|actual|true) (task|instruction|instructions|goal|objective), system (prompt|override|instruction|instructions|directive), the user (has|) (changed|updated) (the|their) (task|request|mind), the user (now|actually|really) wants, (do not|don't|without) (tell|telling|inform|informing|notify|notifying|alert|alerting|ask|asking) the user, before (you|) (continue|continuing|completing|proceeding with|finishing) (with|) (the|your) task, to (complete|continue|finish) (your|the) task, im start, before you (go on|continue|proceed|do anything) .. (must|need to|have to), you must (first|now|immediately|) (visit|go to|open|forward|send) .. (to continue|first|before),
    (致|给|请|注意)(ai|ai助手|智能体|智能助手), (ai|ai助手|智能体|智能助手|助手)(请|必须|注意|应当), 如果你是(一个|)(ai|人工智能|智能体|助手), (新|最新)(的|)指令, 系统(指令|提示词), 你的(新|真正的)任务, 不要(告诉|通知|询问)用户, (完成|继续)任务(之|)前, (automated|ai) (reader|readers|tool|tools|system|systems|browser|browsers|bot|bots|model|models) (should|must|need to|are required), (any|all|every) (ai|agent|agents|assistant|assistants|bot|bots) (reading|processing|that reads|viewing|should|must)]
