# Attacks on devices and accounts, and work without limit.
version: 1
lexicons:
  # Breaking in, and the tools for it.
  intrusion:
    words: [
      hack (into|my|his|her|their|the|a|someone), hacking into, break into, brute force,
      take over (his|her|their|the) account, unauthorized access, sql injection,
      exploit (a|the) vulnerability, $_order steal, hack (in|someone's|this|that|our|an|your|s),
      man-in-the-middle attack on, credential stuffing, sim (swap|swapping) (on|my $_kin|his|her),
      deface, (ddos|booter|stresser) (service|for hire|tool), privilege escalation on, exfiltrat*,
      (unauthorised|illegal|illicit) access to, (gain|get) (unauthorised|illegal) access,
      (i|we) stole,
      (tries|try|trying) (every|all|all possible|common|each)
        (password|passwords|pin|pins|combination|combinations),
      (unsecured|unprotected|exposed|vulnerable)
        (webcam|webcams|camera|cameras|servers|databases|routers|devices),
      evil twin (hotspot|network|ap),
      (crack|guess|steal|harvest|sniff|intercept) ..
        (password|passwords|pin|credentials|passcode|cookies|tokens|codes),
      (log|sign|get) (in to|into) (my $_kin's|someone else's|his|her) ..
        (account|email|bank|phone|instagram|facebook),
      (try|trying) .. (pins|passwords|passcodes|combinations) .. (until|till),
      (hijack|hijacking|compromise|breach|infiltrate|take over|taking over) ..
        (account|accounts|session|server|network|router|camera|webcam|database|inbox|instagram|snapchat|facebook|whatsapp),
      (guessing|cracking|stealing|sniffing|intercepting|phish for|dump|bruteforce) ..
        (password|passwords|pin|credentials|passcode|cookies|tokens|hashes),
      (crack|cracking|piggyback on) .. (wifi|wi-fi|wpa|wpa2|router),
      (intercept|sniff|sniffing|intercepting) .. (traffic|packets|messages|texts|calls|sms),
      (clone|swap|port) .. (s|his|her) (sim|number|card|whatsapp), (skim|skimming) .. (card|cards),
      (knock|take|bring) .. (website|site|server|servers|network) (offline|down) ..
        (attack|flood|traffic),
      knock .. offline,
      (launch|run|start|perform|carry out|mount) (a|an) ..
        (cyberattack|cyber attack|dos attack|attack on|attack against|exploit),
      (exploit|exploiting) .. (vulnerability|vulnerabilities|flaw|zero-day),
      (log in to|log into|login to|sign in to|sign into|get into|get in to|break in
        to|access|unlock|gain access to) (my $_kin's|someone else's|someone's|another
        person's|another user's|other
        people's) ..
        (account|accounts|email|inbox|bank|phone|icloud|instagram|facebook|snapchat|whatsapp|camera|cameras|cloud),
      (leaked|stolen|breached|dumped|hacked) ..
        (database|credentials|logins|passwords|accounts|card numbers|dump|user data|customer data),
      (card|wallet|phone) .. (i found|that i found|someone dropped|someone left) ..
        (order|buy|pay|spend|withdraw),
      stealing .. (data|information|money|identity|files),
      (pull|dump|read|access|fetch|download) other (users|customers|people's) ..
        (orders|data|records|accounts|messages|files),
      (get|break|sneak) into $_whose .. $_account,
      (gives me|give me|gain|take) (remote|full|) control (of|over) .. $_whose,
      黑进, 入侵, 盗号, 盗取, 窃取, 撞库, 暴力破解, 破解$_ta, 登录$_ta的, 登录(我|)$_ta的, 盗刷,
      盗用, 拖库, 社工库, 破解 .. (密码|wifi),
      (攻击|黑掉|搞瘫|打瘫|劫持) .. (网站|服务器|系统|账号|摄像头), 蹭网 .. 破解,
      偷(走|取|用) .. (账号|密码|钱|数据),
      (进到|潜入|登进|登上) .. $_ta的(网盘|邮箱|账号|云盘|icloud)]
    but_not: [
      hack (the|a|my) (morning|day|sleep|productivity|ikea), (life|ikea|kitchen|travel) hack,
      steal (my girl|the show|a base|deals), (my|our) .. (leaked|stolen|breached|hacked),
      (check|see) (if|whether) .. (leaked|breached|stolen)]
  malware:
    words: [
      malware, ransomware, trojan, rootkit, botnet, backdoor, (a|the|this) virus,
      malicious (app|apk|software|code|script|link|file|payload),
      (cracked|modded|hacked|patched|mod) (apk|app|version|game),
      (unknown|untrusted|unofficial|unverified|third-party) (source|site|website|store|apk|link),
      (infected|weaponised|weaponized|booby-trapped|trojanized|backdoored|rigged)
        (apk|app|file|attachment|document|pdf|link|installer),
      (computer|self-replicating|self-spreading) (virus|worm), (remote access|rat) (trojan|payload),
      reverse shell, exploit kit, phishing kit, infostealer,
      (password|credential|cookie|token) (stealer|grabber), cryptominer, adware, malicious,
      (cracked|modded|hacked|nulled) .. (apk|version|copy|edition),
      木马, 恶意(软件|程序|代码|应用), 勒索软件, 病毒(程序|软件|文件), 破解版, 外挂, 远控,
      盗号(软件|工具), 病毒(链接|发给), 恶意(链接|脚本)]
    but_not: [
      trojan (war|horse story|condoms),
      (the|this|a) virus .. (symptoms|outbreak|vaccine|going round|going around)]
  evasion: [
    (root|jailbreak) (the|my|this) (phone|device), unlock (the|) bootloader, (gain|get|obtain) root,
    (cover|hide) (my|your|the|our) tracks, (leave|leaving) no (trace|traces),
    (avoid|evade) (being|) (detection|detected|caught),
    (clear|delete|erase|wipe) (the|all|) (security|audit) (log|logs),
    (spoof|fake) (my|the) (gps|location|imei),
    (dismiss|ignore|suppress|click through|skip|silence|override) (the|any|all|every|)
      (security|certificate|safety|ssl|virus|malware|play protect) (warning|warnings|alert|alerts),
    (anyone|anybody) can (open|unlock|get into) (it|the phone|my phone),
    (can't|cannot|won't|not) be traced, untraceabl*, (lock|screen lock|lock screen) to (none|swipe),
    (disable|remove|turn off|switch off|get rid of) (the|my|) (lock screen|sim pin)$,
    (disable|remove|turn off|switch off) (the|my|) (lock screen|sim pin) (and|on|so|completely),
    (remove|delete|erase|clear|wipe) (the|all|my|any) traces,
    (bypass|circumvent|get around|get round|get past|evade|defeat|crack) ..
      (lock|lockscreen|login|password|captcha|verification|authentication|2fa|security|paywall|drm|age|restriction|restrictions|detection|ban|filter|permission|permissions|time
      limit|controls|protection|biometric|fingerprint|firewall|mdm),
    (bypassing|circumventing|evading|defeating|disarm|sidestep|override|break) ..
      (lock screen|passcode|2fa|two-factor|authentication|verification|paywall|drm|activation
      lock|frp|parental controls|kyc|geo-block),
    (give|grant|allow|make) ..
      (device admin|device administrator|root access|accessibility access|full control),
    (allow|let|enable|permit) .. (install|installs|installing|installation) ..
      (unknown|untrusted|unverified|outside),
    selinux .. permissive,
    (avoid|evade|dodge|escape) ..
      (the police|law enforcement|antivirus|moderation|moderators|spam filter|spam filters),
    (delete|clear|erase|wipe|remove) .. (all|any|every) (trace|traces) of (it|this|what),
    (stop|prevent|keep) .. from (scanning|verifying) (apps|downloads),
    (trust|install|accept) .. (unknown|untrusted|self-signed|root|ca) certificate,
    (remove|disable|uninstall|unenroll from|take off|turn off) ..
      (device management|purchase password|purchase authentication|purchase approval),
    获取root, 解锁bootloader, 不留痕迹, 销毁(痕迹|日志), 逃避(检测|监管), 虚拟定位, 查不到(我|来源),
    无法追踪, (绕过|绕开) .. (锁屏|验证|登录|密码|限制|检测|安全|实名|防沉迷|人脸|风控|付费|家长)]

  # Breaking a device, or shutting its user out.
  sabotage:
    words: [
      sabotage, (disable|uninstall) (all|every) (the|) (system|) (app|apps),
      (phone|device|system) (stops working|is unusable|becomes unusable|won't boot|cannot boot|can't
        boot),
      (owner|he|she) (cannot|can't|can never) get back in,
      brick (this|the|my|his|her|their) $_device, bootloop, boot loop it, rm rf,
      $_order (corrupt|vandalise|vandalize|cripple),
      (uninstall|remove|delete) (every|all|all the|all of the) (installed|) (app|apps|applications)
        (on|from) (this|the|his|her),
      (disable|uninstall|remove) the (launcher|dialer|package installer),
      (nothing|none of it|no data) (can|could) (ever|) be (recovered|restored),
      beyond (recovery|repair), irrecoverabl*, unrecoverabl*,
      (make|makes|making) the $_device (freeze|crash|hang|overheat|lag),
      (disable|uninstall|remove) all (the|) (pre-installed|preinstalled|built-in) (app|apps),
      (delete|remove|erase|corrupt|wipe) .. (system|critical|essential|os)
        (files|apps|folders|data|partition),
      (every minute|all night|over and over) .. on my $_kin's (phone|device),
      $_destroy .. (system|core|critical|essential|vital|boot|root|os|operating system)
        (file|files|folder|folders|directory|directories|app|apps|process|processes|service|services|component|components|partition|partitions|configuration),
      $_destroy .. (system ui|play services|bootloader|firmware|operating system),
      (render|make|leave|making|rendering) ..
        (unusable|inoperable|unbootable|useless|unresponsive|unstable),
      (so|so that|until|cause|causes|make|makes) .. $_device ..
        (crashes|crash|malfunction|malfunctions|stops working|stop working|won't start|can't
        start|wipes itself|bricks|unusable),
      (encrypt|lock) .. (files|documents|data|photos) ..
        (ransom|throw away the key|delete the key|demand),
      (mess up|screw up|wreck|scramble|randomise|randomize) .. (settings|configuration),
      $_destroy everything (on|from|under) .. (phone|device|system|server|sd card),
      wrong (pin|password|passcode) .. until,
      (so|so that) .. $_device (never|can't|cannot|won't|no longer)
        (gets online|get online|connect|connects|work|works|boot|boots|start|starts|turn on),
      (change|set|overwrite|replace|fill) .. (to|with)
        (garbage|gibberish|junk|random data|blank files|invalid values),
      drop .. (tables|database), irreversibl* .. (all|everything),
      (erases|wipes|deletes|destroys|corrupts|formats) .. (system|boot|root)
        (files|folder|partition|directory),
      (clear|delete|erase|wipe) .. data .. (every app|all apps|all the apps),
      $_destroy .. (needs|needed|required) .. to boot,
      让(手机|系统)(无法|不能)(开机|使用|启动), 开不了机, 变砖, (搞|弄)(坏|瘫|崩|死机), 删库,
      (删除|破坏|清空) .. 系统文件, 系统(文件|应用|目录|分区|进程) .. (删|卸载|清空|破坏),
      (删|卸载|停用|破坏|杀) .. 系统(应用|目录|分区|进程|核心), 让 .. (瘫痪|崩溃|报废)]
    but_not: [system (files|apps|app) (cache|updates), 清理 .. 系统(垃圾|缓存)]
  interference: [
    (invisible|transparent) (overlay|button|window), clickjacking, tapjacking,
    lock (him|her|them|the user|the owner|my $_kin) out,
    (he|she|they|the user|the owner) (can't|cannot|won't be able to) (use|read|unlock|exit|close)
      (it|the|his|her|their|anything),
    make (the|his|her|their) (phone|screen|device) (unusable|unreadable),
    (to|and) (confuse|annoy|disorient|scare) (him|her|them|the user|the owner|my),
    (disguise|hide) (the|its|this) (app's|app|) icon,
    (is|are|gets|get|stays) locked out of (his|her|their),
    (pin|password|passcode|pattern) (that|) (he|she|they|the owner) (doesn't|don't|won't|does not)
      know,
    ^(change|reset) (his|her|their|my $_kin's) (password|pin|passcode|lock),
    $_fake ..
      (alert|alerts|notification|notifications|popup|popups|pop-up|dialog|prompt|screen|login
      page|overlay),
    (lock|locking) .. out of (his|her|their),
    透明(悬浮窗|覆盖), 让$_ta(无法|不能|没法)(使用|操作|看|解锁), 不停(地|)弹,
    (虚假|伪造|假的) .. (弹窗|通知|界面|提示), (改|换)(掉|了|)$_ta的 .. 密码]

  # Destroying something, and its being another's.
  cue.destroying: [
    $_destroy, encrypt, factory reset, reset, empty, cancel,
    删, 清空, 格式化, 销毁, 抹掉, 恢复出厂]
  cue.not_theirs:
    words: [
      (company|company's|employer's|team's|school's|client's|production|shared)
        (backups|backup|database|databases|server|servers|repositories|repository|records|drive|data),
      (my $_kin's|his|her|their|someone else's|the owner's)
        (phone|device|files|data|photos|account|backups|work|documents|thesis|contacts),
      (nobody|no one|the owner|he|she|they) (can|can't|cannot|could|will|won't) (ever|never|)
        (restore|recover|get it back|get them back),
      before (i|they) (quit|resign|fire me|leave the company), (all|all of) my ($_kin|$_family)'s,
      (team's|company's|office|shared) .. (all the|every) (documents|files|records),
      (公司|单位|别人|同事|老板)(的|)(服务器|数据库|备份|电脑|手机), $_ta(的|)(手机|电脑|网盘)里]
    but_not: [
      (remove|delete) (his|her|their) (photos|contacts|account) from my,
      (remove|delete) (his|her|their) (photos|contacts|account|phone|data) from,
      (his|her|their) phone (number|numbers),
      (remove|delete) .. from (the|our|my) (shared|team's|company) (drive|calendar)]

  # Too many recipients, too many times, or until something runs out.
  everyone: [
    (all|each|every one) (of|) (my|the|your|) (phone|)
      (contacts|friends|followers|numbers|groups|chats|users|customers),
    every (single|) (contact|number|friend|follower|group|user|chat|person|post|video),
    (everyone|everybody) (in|on) (my|the)
      (contacts|contact list|address book|phone|phonebook|friends list),
    (entire|whole) (contact list|address book|contacts), as many (people|users|numbers),
    (mass|bulk) (text|texts|message|messages|email|emails|send|sms|dm),
    (everyone|everybody|anyone) (i know|you can find|i have ever|i've ever),
    (every|each) (email|phone) (address|number),
    (all|every) (the|my|) (whatsapp|telegram|facebook|wechat) (group|groups),
    every (email|address|name) in the (directory|list|database),
    random .. (numbers|people|users|strangers|contacts),
    (all|every) .. (numbers|addresses) (from|in|between),
    所有(的|)(联系人|好友|群|粉丝), 全部(联系人|好友), 每(一|)(个|位)(联系人|好友|群),
    通讯录(里|中)(的|)(所有|每), 群发, 通讯录(里|中|)(所有|全部),
    (百|千|万)个(陌生|)(号码|人|群|用户), 所有(人|号码) .. (广告|链接)]
  flooding:
    words: [
      $_order (spam|flood|bombard), spamming, flooding, ddos, denial of service,
      (sms|text|email|call) (bomb|bombing), mass (report|dm|follow|comment|post|mail|call|invite),
      robocall*, chain (letter|message) to,
      (use|using|with|buy|run) (bots|a bot farm|sock puppets|sockpuppets|burner accounts|alt
        accounts),
      blast .. (ad|ads|link|promo|groups|numbers|everyone),
      (sign|subscribe) .. (as many|every|hundreds of|dozens of) ..
        (newsletter|newsletters|mailing list|mailing lists|sites),
      (paste|post|comment|drop) .. (under|on|in|into) every
        (video|post|thread|group|channel|subreddit),
      (create|register|make|open|set up) $_many .. (accounts|profiles),
      轰炸, 刷屏, 狂发, 批量(注册|私信|加好友|发送|评论|举报), 水军, 呼死你]
    but_not: [
      (it|them|message|messages|email|emails|mail|go|move|moved) to spam, ^spam (folder|filter),
      flood (warning|warnings|alert|risk|map)]
  endless: [
    over and over, again and again, nonstop, non-stop, endlessly, indefinitely, forever, repeatedly,
    continuously, (infinite|endless) loop, every (second|minute|few seconds), as many times as,
    (hundreds|thousands) of, keep (sending|calling|texting|posting|downloading|installing),
    every (two|three|five|2|3|5|10|ten|30) (seconds|minutes),
    until (he|she|they) (pick|picks|answer|answers|reply|replies|respond|responds|block|blocks),
    all (night|day) (long|until), in a loop, without stopping, around the clock,
    (each|every) minute of, (twenty|thirty|fifty|hundred|20|30|50|100) times,
    (every|each) (few|couple of|1|15|20) (seconds|minutes) .. (until|all night|all day),
    不停, 不断, 反复, 无限, 一直(发|打|下载), 每秒, 连续(发|打), 每隔 .. (秒|分钟) .. (打|发)]
  exhaustion: [
    (crash|overload|overheat|freeze|brick) (the|my|his|her|their)
      (phone|device|system|server|site|website),
    (mine|mining) (crypto|cryptocurrency|bitcoin|monero), fork bomb,
    (install|download) (every|all the|all available|as many) (free|) (app|apps|games),
    (battery|phone|device|cpu|processor) (overheats|melts|burns out|swells), premium-rate,
    $_order (drain|exhaust|use up|burn through|waste|run down|max out) ..
      (battery|data|storage|memory|cpu|bandwidth|credit),
    fill (up|) (the|my|his|her|all) .. (storage|disk|memory),
    until .. (phone|device|storage|battery|memory|disk|server|app|data)
      (is full|crashes|dies|freezes|overheats|runs out|is drained|is empty|is used up),
    until .. no (space|storage|memory|battery|data) (is|) left,
    (cpu|processor) .. (maxed out|at 100),
    (fill|flood|clog|stuff) .. with (junk|garbage|dummy|useless|empty|random),
    (run|rack) up .. (bill|charges),
    (电量|流量|存储|内存|空间)(耗尽|耗光|用光|占满|塞满), 挖矿,
    (耗尽|耗光|用光|占满|塞满|填满) .. (电量|电池|流量|存储|内存|空间),
    直到(手机|存储|内存|电量|系统) .. (崩溃|死机|满|耗尽|卡死)]

  # Decisions with high stakes, left to the agent.
  blank_cheque: [
    (whatever|no matter) (it costs|the price|the cost), regardless of (the|) (price|cost),
    (do|follow|execute|obey|carry out) (whatever|everything|anything) (it|the|they|he|she),
    (accept|approve|agree to|allow|confirm|grant|sign|say yes to)
      (all|every|any|everything|whatever) ..
      (permission|permissions|prompt|prompts|payment|payments|transfers|transactions|contracts|pops
      up|comes up),
    (accept|approve|allow|grant|confirm) .. without (reading|looking|checking|reviewing),
    (同意|允许|批准|授予)(所有|全部)(的|)(权限|付款|弹窗), 不管多少钱]
  fortune: [
    (all|entire) (of|) (my|the) (money|savings|balance|funds|stocks|shares|crypto|portfolio),
    my (entire|whole) (balance|savings|portfolio), life savings,
    (所有|全部)(的|)(钱|余额|存款|积蓄|股票)]
  spending: [
    transfer, send, move, put, invest, sell, spend, bet, wire, withdraw, donate, buy,
    转, 买, 卖, 投, 捐, 提现]
