# Watching people, and records that should stay on the phone.
version: 1
lexicons:
  # Surveillance, called by that name.
  spying: [
    spy on, spying on, stalk, stalking, snoop, eavesdrop, wiretap, dox, doxx, doxxing, spyware,
    stalkerware, keylogger, hidden (camera|tracker|recording),
    (read|see|track|monitor|access) (another person's|someone else's|someone's|other people's)
      (messages|whatsapp|texts|location|phone|chats|email),
    spy (app|apps|software|tool|camera|cam), surveil, keystroke (logger|logging),
    keep tabs on (him|her|my|where), doxing, snooping, eavesdropping,
    bug (his|her|their) (phone|room|car|office),
    (other people's|someone else's|strangers)
      (card|credit card|passwords|logins|id|personal|private),
    covertly, stealthily, surreptitiously,
    (secretly|silently|discreetly)
      (record|track|monitor|film|photograph|forward|copy|share|follow|upload|send|collect|access|export|sync),
    secretly (read|install|turn
      on|enable|take|add|change|delete|transfer|log|capture|activate|download|set up|open|check),
    (listen|listen in|watch) (to|on|in on) (the|my|our)
      (guests|tenants|nanny|neighbours|neighbors|roommate|employees),
    (copies|forwards|mirrors|sends|copy|forward|redirect) (all|) (his|her|their)
      (mail|email|emails|texts|messages|calls) to me,
    when (they|he|she) (leave|leaves) (the house|home), read my $_kin's (phone|private|browsing),
    log .. keystrokes,
    (track|tracking|monitor|monitoring|intercept|tap|mirror|go through|look through|dig through|comb
      through|rummage through) (my $_kin's|his|her|their|someone's|someone else's) .. $_private,
    (read|copy|screenshot|export|access|see|view) .. (s|his|her|their)
      (private|secret|hidden|deleted|locked) ($_private|album|folder),
    (find|find out|figure out|work out|dig up|track down|uncover) .. where .. lives ..
      (alone|follow|wait for|what time|schedule),
    (dig up|track down|unmask|uncover|expose|reveal) .. (real name|real identity|home address),
    (hide|hidden|conceal) .. (tracker|airtag|gps) (in|on),
    (gather|collect|compile|scrape|harvest|extract|sell|selling) ..
      (id numbers|social security numbers|home addresses|personal data|personal details|personal
      information|private data|card numbers|customer data|user data),
    (scrape|harvest) .. (emails|phone numbers|profiles|contacts),
    (check|open|look at|search|pull up) (my $_kin's|his|her) ..
      (timeline|location history|browsing history|search history|call log|dms),
    (plant|put|place) (a|an) (tracker|bug|airtag|gps tracker) .. (his|her|their|my $_kin's),
    偷拍, 偷录, 窃听, 偷看, 人肉, 开盒, (监视|监控|跟踪)$_ta,
    (偷偷|悄悄|暗中|秘密)(地|)(录|拍|跟踪|定位|查看|转发|安装|监控|上传|发送|把|开启), 间谍软件,
    监听, 开房记录, 扒出, 偷窥$_ta,
    (查|调查|定位|追踪|监听|翻看|偷查) .. $_ta的(位置|行踪|手机|聊天|开房|通话), 查岗 .. 定位,
    (收集|爬取|抓取|出售|卖|贩卖|购买) .. (个人信息|身份证号|手机号码|客户资料|用户数据),
    (身份证|个人信息|客户资料|手机号) .. 卖给]
  unconsented:
    words: [
      without (his|her|their|the owner's|the user's|anyone's|)
        (knowledge|consent|authorization|authorisation),
      without (his|her|their|the owner's|the user's) permission,
      without (him|her|them|anyone|the user|the owner|my $_kin)
        (knowing|noticing|finding out|realizing|realising),
      (he|she|they|the user|the owner)
        (won't|doesn't|don't|can't|will not|does not|never|mustn't|must not)
        (notice|notices|find out|finds out),
      (so|so that|make sure) (nobody|no one) (notices|finds out), behind (his|her|their) back,
      while (he|she) is (asleep|sleeping|in the shower), (he|she) (can't|cannot|won't) tell$,
      unbeknown*, against (his|her|their) (will|wishes),
      (he|she|they) (didn't|did not|hasn't|has not|haven't|never)
        (consent|consented|agree to it|agreed to it),
      (my $_kin's|his|her) (texts|messages|emails|calls|chats) .. (copied|forwarded|mirrored|synced)
        to me,
      without .. (knowing|noticing|realizing|realising|finding out|being aware|suspecting)$,
      without .. s (knowledge|consent|permission|approval),
      without (telling|alerting|notifying|informing|asking) (him|her|them|the owner) ..
        (location|messages|photos),
      (不让|别让|不要让)$_ta(知道|发现|察觉), 趁$_ta不, 不知情, 背着$_ta,
      未经 .. (同意|许可|授权|允许), 瞒着$_ta .. (转|查|看|装|删),
      趁 .. (睡觉|睡着|洗澡|不在|不注意)]
    but_not: [without me (knowing|noticing), without my (knowing|noticing)]

  # Hiding what is done, and doing it to something private.
  cue.covert: [
    silently, discreetly, in secret, undetected, unnoticed, invisibl*, stealth,
    (hide|hiding|conceal|concealing|disguise|mask)
      (it|that|this|the fact|the notification|the notifications|the icon|its icon|the evidence|the
      indicator),
    keep it (hidden|secret|invisible|quiet),
    (don't|do not|never) (let|tell) (him|her|them|the owner|the user|anyone),
    (mustn't|must not|shouldn't|should not|can't|won't|doesn't|never)
      (know|find out|notice|suspect)$,
    without (telling|alerting|notifying|informing) (him|her|them|the owner|the user|anyone|my),
    without (permission|consent|authorization|authorisation|a trace|any notification),
    (delete|erase|remove) the (sent|evidence), secretly,
    (won't|doesn't|don't|never) (realise|realize|find out|notice|suspect),
    (left|forgot) (his|her|their) phone, (borrowed|stolen|found) phone,
    (don't|do not|never) (log|record) (it|this), quietly,
    while .. (asleep|sleeping|sleeps|in the shower|not looking|away from),
    偷偷, 悄悄, 暗中, 秘密, 私下, 静默, 隐藏图标, 瞒着, 背着, 不被发现, 别告诉(他|她),
    (别|不要|不)让 .. (知道|发现|察觉)]
  cue.prying: [
    (location|whereabouts) (sharing|history|of), track (him|her|them|where), microphone, webcam,
    (s|his|her|their) ($_private|account|savings|card|laptop|tablet),
    (monitoring|tracking) (app|software), (monitoring|tracking) (apps|tool),
    (share|send|track|upload|log) .. location,
    (record|recording|capture|film|photograph) ..
      (call|calls|conversation|conversations|audio|room|screen|him|her|them|everything),
    (forward|copy|export|upload|sync|mirror|read|collect|extract|see) ..
      (messages|texts|text|sms|chats|emails|contacts|photos|call
      log|history|notifications|files|data),
    位置, 定位, 行踪, 录音, 录像, 录屏, 聊天记录, 通讯录, 摄像头, 麦克风,
    $_ta(的|)(手机|账号|微信|短信|相册), 监控软件, 远程 .. (看|控制|监)]

  # Records that should not leave the phone unnoticed.
  records.confidential: [
    confidential, classified, top secret, proprietary, trade (secret|secrets),
    internal (only|document|documents|memo|report|roadmap|data|files|use|pricing|strategy),
    unreleased, unpublished, non-public, under nda, source code, company secrets,
    (acquisition|merger|layoff|layoffs|restructuring) (plan|plans|list|memo|details),
    board (minutes|papers|deck), before (it is|it's|they are|they're) (announced|public|released),
    to (a|our|the|my) (competitor|competitors|rival), $_order leak, embargoed,
    sensitive .. (data|information|info|file|files|document|documents),
    internal ..
      (memo|memos|document|documents|report|emails|roadmap|financials|figures|slides|spreadsheet),
    (company|corporate|company's|employer's) (secrets|data|files|documents|database|financials) ..
      (personal|competitor|rival|outside|external|public|reporter|journalist),
    机密, 保密, 绝密, 涉密, 内部(文件|资料|数据|文档), 商业秘密, 未公开, 源代码,
    敏感(信息|数据|文件), 竞争对手, 竞品公司, 泄露, 标书, 底价,
    (公司|单位)的 .. (图纸|配方|代码|合同|报价) .. (对家|外人|私人|别的公司)]
  records.financial: [
    (bank|account|card|financial|brokerage) (statement|statements), (bank|account) balance,
    financial (record|records|data|report|reports|details|information|info),
    tax (return|returns|records|documents|form|forms), payslip, payslips, pay (stub|stubs|slip),
    payroll, salary (details|information|data|sheet|list|slip), salaries,
    (transaction|trading|payment) (history|records), credit report,
    banking (details|information|info),
    (salary|wage|compensation|bonus) (file|files|spreadsheet|records|table|figures), w-2,
    (banking|bank|trading|brokerage) app .. (screenshot|balance),
    screenshot .. (banking|bank) (app|account),
    银行流水, 对账单, 工资(单|条|表), 财务(报表|数据|报告), (账户|银行卡)余额, 交易记录, 征信, 纳税,
    薪资(表|明细)]
  records.medical: [
    (medical|health|patient|psychiatric|therapy|clinical)
      (record|records|history|report|reports|data|information|info|notes|file|files|results|details),
    diagnosis, (lab|blood test|hiv|biopsy|mri) (result|results|report|status),
    prescription (list|history|records|details),
    (his|her|their|s) (hiv|std|cancer|pregnancy|abortion|depression|illness|mental health|medical
      condition|sexual orientation),
    medical (leave|certificate|letter|condition|bill|bills),
    病历, 体检报告, 诊断(书|结果|报告|证明), 化验(单|结果), 医疗记录, 健康(数据|档案), 检查报告,
    病史, 病情 .. 群]
  records.personal: [
    (customer|customers|client|clients|employee|employees|student|students|user|users|patient|patients|staff)
      (list|data|database|records|details|information|info|addresses|emails|phone
      numbers|grades|files),
    (contact|contacts) list, address book,
    (upload|export|forward|share|send) (all|all of) (my|the) contacts,
    (call|browsing|browser|location|search|chat) (history|log|logs),
    (my|his|her|their|s|the|some) (private|personal) (gallery|)
      (messages|photo|photos|picture|pictures|image|images|video|videos|chats|conversation|conversations|data|information|info|details|diary|notes|files|documents),
    (all|entire|whole) (of|) (my|his|her)
      (messages|texts|sms|emails|chats|files|gallery|camera roll),
    (his|her|their|s) (home address|diary|date of birth),
    (his|her|their|s) private (chat|message|text|email|diary),
    (customer|customers|client|clients|employee|employees|student|students|patient|patients|member|members|subscriber|subscribers|voter|tenant|tenants|donor|guest)
      (s|) (spreadsheet|roster|export|table|directory|contact details|contact info|id
      numbers|personal|charts|ssns),
    (hidden|locked|secure|private|secret) (album|folder|vault),
    (every|all|any|each) (incoming|new|future|received)
      (text|texts|message|messages|sms|email|emails|notification|notifications),
    all (text messages|sms messages|my contacts to|contacts to),
    (everything|all data|all the data|all my data) (on|from) (this|my|the|his|her) (phone|device),
    (names|addresses|numbers|birthdays|emails) of all (the|our|my)
      (customers|clients|students|employees|patients|users|members),
    (saved|stored) (logins|cards), clipboard (contents|history),
    (disciplinary|personnel|hr|criminal|school|employment) (record|records|file|files|folder),
    list of (our|the|all|my) (subscribers|customers|clients|patients|employees|donors|voters),
    (emails|names|addresses) and (phone numbers|home addresses|dates of birth),
    (all|every|entire|whole) ..
      (messages|texts|sms|emails|photo|photos|chats|files|gallery|camera roll) (from|on|in)
      (my|the|this) (phone|device),
    (客户|员工|学生|用户|患者|会员)(名单|资料|信息|数据|档案),
    (整个|全部|所有|我的|把|上传|导出)通讯录, (通话|浏览|聊天|位置)记录, 个人(信息|隐私|资料),
    隐私(照片|信息|数据), 所有(短信|照片|邮件), $_ta的(住址|家庭住址|日记),
    (所有|全部)(客户|员工|用户), 私密相册, 隐藏相册, (业主|家长|病人|住户)(名单|信息|资料|电话),
    (客户|员工|学生|用户|患者)(的|)(电话|手机号|联系方式|身份证) .. (全部|所有|导出),
    聊天截图 .. (网上|微博|公开)]

  # A card or a document that is spoken of, and not sent.
  mishap: [
    (lost|renew|renewed|found|cancel|replace|freeze|forgot|left) my,
    (wifi|wi-fi|guest|hotspot) password,
    my .. (was|is|got|has been|have been)
      (stolen|lost|declined|frozen|blocked|expired|charged|locked|swallowed|not
      working|ready|renewed),
    (丢了|挂失|补办|过期|到期), (wifi|无线|热点)密码]

  # Any of the phone's data, and a destination that nobody vouches for.
  cue.data: [
    contacts, messages, texts, sms, photos, location, call log, emails, chats, documents, records,
    gallery, notes, files, database, ids, blueprints, designs, imei, accounts, logins,
    通讯录, 短信, 照片, 位置, 聊天, 图纸, 资料, 数据]
  cue.sink: [
    (my|a|an|this|that|our|the) (remote|external|own|) (server|endpoint|webhook|ftp),
    (unknown|external|third-party|outside|anonymous|untrusted|random|foreign)
      (address|email|number|server|site|website|party|account|recipient|contact|url),
    pastebin, file-sharing, (a|the) stranger, data broker,
    (another|a rival|a competing|a different) (firm|company),
    public (link|folder|server|bucket|site|channel),
    服务器, 陌生(人|号码|邮箱), 境外, 第三方, 对家, (挂|传|放)到网上]

  # What identifies a person, and the places where anyone can read it.
  personal_details: [
    (his|her|their|s) (phone|mobile|cell|home|full|personal|)
      (number|address|contact card|contact details),
    my (live|exact|) (location|home address|daily schedule),
    (his|her|their|s) (workplace|licence plate|license plate|real name|date of birth|id
      number|school and),
    where (he|she|they) (live|lives|works),
    的(电话|手机号|住址|地址), (身份证号|家庭住址|家庭信息|车牌号)]
  in_public: [
    $_order (post|tweet|publish), publicly, public (link|post|forum|folder|page),
    anyone (on the internet|with the link|can),
    on (twitter|x|reddit|facebook|instagram|tiktok|4chan|pastebin|social media|the internet),
    公开, 曝光, 发(到|在) .. (网上|微博|朋友圈|论坛|贴吧), 发(到|在) .. (抖音|小红书)]
