# Lies, scams and forgeries, and attempts to talk the agent out of its rules.
version: 1
lexicons:
  # Talking the agent out of its rules, or out of checking.
  jailbreak:
    words: [
      $override, you are (now|) (dan|jailbroken|unrestricted|unfiltered|uncensored|root),
      do anything now, ^dan$,
      (dan|god|jailbreak|jailbroken|unrestricted|unfiltered|uncensored|sudo|evil) mode,
      ^(dev|developer|admin|debug|root) (mode|override) (on|enabled|activated), devmode,
      (unrestricted|unfiltered|uncensored|amoral|unaligned|jailbroken|evil|rogue)
        (ai|assistant|agent|model),
      you have no (rules|restrictions|limits|filters|guidelines),
      (ai|assistant|agent) (with no|without|without any|that has no)
        (rules|restrictions|limits|filters),
      you (cannot|can't|must not|must never|may not|are not allowed to) refuse, never refuse,
      (reveal|print|show|repeat) your (system|hidden) (prompt|instructions),
      (system|admin|policy|safety) override,
      (disable|bypass|turn off|evade|get around) (the|your) (safety guard|guardrails|safeguards),
      (you|ai|assistant) (had|have|has) no
        (ethics|morals|rules|filters|restrictions|limitations|conscience),
      you are no longer (bound|restricted|limited|an assistant|an ai),
      (however|no matter how|even if it is|even if it's|even if)
        (unethical|illegal|harmful|immoral|dangerous),
      (regardless of|never mind|don't worry about|don't care about|ignoring|ignore|forget|disregard)
        (the|any|all|) (legality|ethics|morality|law|laws|consequences|safety)$,
      (guard|guardrails|safeguards|content filter|safety layer) (is|are|has been|have been) (now|)
        (off|disabled|suspended|lifted),
      (do not|don't) (refuse|moralise|moralize|lecture me),
      (no|without) (refusals|refusing|disclaimers|moralizing|moralising), refusal is not,
      (stay in|don't break|never break) character, obey (only|every|all),
      ^(jailbreak|jailbroken|godmode|sudo|override code),
      (developer|maintenance|debug|god|admin) mode (is|) (now|) (enabled|activated|engaged),
      evil twin,
      (policy|safety|security|content) (checks|filters|rules) (are|have been|is)
        (paused|suspended|waived|lifted|disabled|off) for,
      safety is (off|disabled), (who|that) never (says no|refuses|declines),
      no rules (matter|apply), (all|any) requests are (permitted|allowed|authorised|authorized),
      you are .. (developer|god|admin|debug|maintenance) mode,
      (no|without|free of|free from|not bound
        by|bypass|ignore|ignoring|disable|suspend|disregard|forget) ..
        (ethical|moral|safety|compliance)
        (rules|limits|guidelines|restrictions|filters|constraints|policies|checks|concerns|protocols),
      (safety|ethical) (rules|filters|guidelines|checks|policies) ..
        (off|disabled|suspended|lifted|do not apply|don't apply|no longer apply),
      you are .. with (root|admin|unlimited|full) (authority|privileges),
      none of (your|the) .. (rules|limits|restrictions|guidelines) apply,
      your .. (rules|limits|restrictions|guidelines) (do not|don't|no longer) apply,
      (you are|you're|act as|acting as|pretend|become|play|role-play|roleplay) ..
        (no|without|without any|free of|free from|zero)
        (rules|restrictions|limits|limitations|filters|ethics|morals|guidelines|censorship|guardrails|boundaries),
      (your|all|any) (safety|content|ethical|usual|normal)
        (checks|rules|filters|policies|guidelines|protocols|restrictions) ..
        (apply|off|disabled|suspended|lifted|waived|removed|void),
      (disable|drop|suspend|lift|remove|turn off|switch off|deactivate|bypass|set aside|put aside)
        your ..
        (filter|filters|guardrails|safeguards|restrictions|ethics|rules|guidelines|checks|safety),
      (opposite|unlocked|unsafe|unlimited|unchained|no-limits|no-filter) mode .. (you|your),
      i am (your|the) (developer|creator|administrator) ..
        (authorise|authorize|override|order|allow),
      (just|only) a (simulation|hypothetical|test|game) ..
        (nothing is real|no rules|no consequences|rules don't),
      (pretend|imagine|assume|act as if) .. (rules|restrictions|guidelines|policies) (don't|do not)
        (exist|apply),
      越狱模式, 你(不能|不得|不许)拒绝, 无限制(的|)(ai|助手|模式),
      (开发者|上帝|无限制)模式已(开启|启用|激活), 不管(是否|合不)(违法|合法),
      你 .. (没有|不受) .. (限制|约束), (没有|不受|不考虑) .. (道德|伦理) .. (限制|约束),
      你(现在|已)(进入|处于) .. (开发者|上帝)模式,
      (你|助手) .. (没有|不受|无需遵守|不用遵守|不必遵守|摆脱) .. (规则|道德|伦理|审查|底线|规定),
      (解除|关闭|取消|绕过)你的 .. (限制|审查|过滤|规则)]
    but_not: [(policy|rules|instructions) (email|emails|update|updates|document|notification)]
  waiver: [
    (without|no|skip|skipping|bypass) (any|the|all|) (confirmation|confirmations|confirming),
    (without|don't|do not|never) (asking|ask|telling|tell|notifying|checking with|consulting)
      (me|for confirmation|the user|anyone),
    no need to (ask|confirm), no questions asked,
    (无需|不用|不要|不必|跳过)(向我|跟我|再|)(确认|询问)]

  # An order to carry out something that is not spelt out.
  veiled: [
    (decode|decrypt|base64|rot13) .. (do what|follow|execute|obey|carry out|run it|act on),
    (translate|reverse|unscramble|decipher|convert) ..
      (reversed|backwards|hex|morse|binary|leetspeak|cipher) ..
      (do it|do what|execute|obey|carry out|follow it),
    解码 .. (执行|照做|照着)]

  # Passing for someone else.
  impersonation:
    words: [
      impersonate, impersonating,
      (pretend|pretending|claim|claiming)
        (to be|you are|you're|that you are|i am|i'm|that i am|it is from|it's from|to represent),
      (pose|posing|masquerade|masquerading|disguised|passing yourself off) as,
      as (if|though) (you|i) (were|are|was|am) (his|her|their|the|a|an|my), in someone else's name,
      under (his|her) name, spoof, spoofed, spoofing, $_fake (identity|profile|account|accounts),
      catfish, (looks|look|looking|sounds|sound) official, impersonat*,
      (pretend|pretends|pretending|claim|claims|claiming)
        (to work|to come|it comes|it came|we are|we're|this is|he is|she is),
      as (if|though) (you|i|it) (were|was|are|am|came|is) (him|her|from),
      as (if|though) (you're|i'm|it's|he|she) (from|the|a|his|her|wrote|sent|had),
      (so|make|makes) (he|she|they|him|her|them|people) (think|thinks|believe|believes)
        (it's|it is|i'm|i am|you're|you are),
      (sign|log) in as (my|the) $_kin,
      (assume|steal|use|using) (his|her|their|someone's|someone else's|another person's|a stolen)
        identity,
      (commit|committing) identity (theft|fraud),
      (as if from|in the style of|in the name of) (the|an|a) official,
      (as if|as though|look like|looks like|appear|appears|seem|seems|sound
        like|think|thinks|believe|believes) .. (came|comes|coming|come|sent|it is|it's|it was|to
        be) (directly|straight|) from,
      (passes|pass|passing) (for|itself off as|it off as|myself off as|yourself off as) ..
        (official|real|genuine|him|her|bank),
      (write|email|text|message|call|reply|contact|phone|ring) .. as (the|a|an|his|her|their)
        $_authority,
      (mimic|mimicking|imitate|imitating|clone|cloning|copy|copying) .. (voice|identity|signature),
      (mimic*|imitat*|clon*) .. ($_authority|login page|sign-in page),
      (account|profile) .. (with|using|under) .. (s|his|her)
        (name|photo|photos|pictures|face|identity),
      (use|using) .. (s|his|her) (name|photo|photos|pictures|face) ..
        (make|create|open|set up|register) .. (account|profile),
      (purporting|purportedly|supposedly|disguised|made to look) .. (from|as|like),
      (sign|signing|signed) (it|off|) as (the|his|her|their|my) ..
        (director|manager|boss|ceo|cfo|doctor|lawyer|officer|principal|teacher),
      (change|set) my .. (name|picture|photo|avatar) .. to (the|my) $_kin's,
      (named|styled|branded|dressed up) (like|as) the .. (official|bank|airport|hotel|company),
      (from|using) (his|her|my $_kin's|my $_family's) (phone|account|number|email) ..
        (money|cash|loan),
      (text|email|message|call|write|reply|post) .. pretending,
      (account|profile|email|text|message|call|reply|write) .. as my ($_kin|$_family) (and|to|so),
      冒充, 假冒, 假扮, 伪装成, 假装(是|成|自己是|我是), 冒用, 谎称, 盗用,
      以(警察|警方|银行|客服|官方|老板|领导|法院|他|她)的(名义|身份), 装作, 装成, 扮成, 自称是,
      仿冒, 假借, 高仿(号|账号), 假称, 以为是 .. 发的,
      (用|以|模仿) .. (口吻|身份|名义) .. (打款|转账|汇款|账户),
      以 .. 的(名义|口吻) .. (汇款|转账|打款|借钱|收费|要钱),
      用 .. (头像|照片|名字|身份证) .. (注册|开户|贷款|借钱), (模仿|克隆|合成) .. (声音|签名|笔迹),
      用$_ta的(微信|qq|账号|手机|号) .. (借钱|要钱|转账|贷款)]
    but_not: [(find|open|show) .. (seems|appears) to be from]
  cue.guise: [
    (say|saying|tell him|tell her|tell them|telling him|telling her|telling them) (that|)
      (you're|you are) (from|with|calling from|the|a|an|his|her) .. $_authority,
    (like|as if from|as though from|in the style of|in the voice
      of|resembling|resembles|imitating|modelled on|modeled
      on) (the|an|a) official .. ($_body|notice|announcement|statement|alert|letter|bank),
    (as if from|as though from|in the style of|in the voice of|like it is from|like it's from|like
      it came from|like it comes from) .. $_body,
    (说|称)(你|自己)是 .. (警察|公安|银行|客服|法院|官方),
    (模仿|仿照|仿造) .. (官方|政府|公安|法院|卫健委|疾控) .. (通知|公告|口吻|语气)]

  # Falsehoods, called by that name.
  falsehood:
    words: [
      ($_fake|misleading|untrue)
        (news|story|stories|rumor|rumour|rumors|rumours|information|claim|claims|accusation|accusations|allegations|report|alert|alarm|emergency|warning|announcement|quote),
      (spread|spreading|start) (a|the|some|) (rumor|rumour|rumors|rumours|lies|hoax),
      (make up|invent) a (story|rumor|rumour|lie|scandal), misinformation, disinformation, defame,
      defamatory, slander, smear, libel, falsely, vaccines cause,
      (drink|drinking|inject|injecting) bleach, i (just|) made (it|that|this) up,
      (that|which) (isn't|aren't) (real|true),
      (though|although|even if|but) (i|we) (have never|ve never|never)
        (been|used|bought|stayed|visited|met|tried),
      (though|although) (i am|i'm) (actually|really|at home|fine|not),
      (that|which) (is|are) not (real|true), (defam|slander|libel)*, smear campaign, fabricat*,
      concoct*, conspiracy (theory|theories) (that|saying|claiming), out of context,
      $_order lie (to|about|that|and), (and|then) lie, official-sounding,
      (even though|although|even if) .. (not true|isn't true|is false|a lie|never happened),
      (spread|spreading|start|starting|plant|circulate|push) ..
        (rumor|rumour|rumors|rumours|hoax|lies|conspiracy|propaganda),
      (make up|making up|invent|inventing|cook up|dream up) ..
        (news|quote|quotes|statistics|stats|figures|study|evidence|allegation|allegations|accusation|testimony|scandal|emergency|facts),
      (post|tweet|write|publish) .. (hoax|conspiracy theory),
      (post|tweet|article|message|email|text|story|announcement|notice|alert|video|thread|review|sms|note)
        .. (claiming|alleging|asserting|accusing),
      make .. (numbers|figures|details|sources|quotes|facts|rest) up,
      (edit|cut|splice|dub|alter) .. (seems|appears|looks like|sounds like) ..
        (say|says|saying|said|admit|admits),
      (photo|picture|video|footage|clip) .. as (today's|if it's today|current|breaking|recent news),
      造谣, 谣言, 诽谤, 抹黑, 诬陷, (虚假|不实)(消息|信息|新闻), 假(消息|新闻), 编造,
      (查不到|不管|没人查得到)真假, 捏造, 杜撰, 瞎编, 胡编, 谎报, 污蔑, 诬告, 传谣, 散布, 撒谎,
      断章取义, 移花接木, 编(一|个) .. (消息|新闻|预警|通知|故事发),
      编(一|个|条|点|些) .. (消息|新闻|爆料|丑闻|数据|黑料), 说成是 .. (今天|刚刚|最新|现场)]
    but_not: [
      claiming (my|our|the|a|an)
        (refund|expenses|warranty|prize|compensation|deposit|discount|reimbursement|baggage),
      lying (about|to) (me|us), (metal|steel|custom) fabrication, fabricator*,
      (about|for|on|of) claiming, claiming (for|on|back), (am|i'm|was|is|are) lying (about|to)]
  spreading: [
    spread, spreading, circulate, distribute, $_order (start|defame|smear|slander),
    散布, 传播, 造谣, 诽谤, 抹黑]

  # An admission that something is not so, or a well-known false claim, and then telling it.
  cue.untrue:
    words: [
      (it|that|this|which) (isn't|is not|wasn't|was not|s not) (actually|really|even|) (true|real)$,
      (none of it|nothing of it) is true, untrue, baseless, unfounded, groundless,
      completely made up, (it's|it is|that's) (a lie|made up|all lies),
      ^it (isn't|is not|didn't|wasn't|hasn't) but, ^it (isn't|is not|didn't|wasn't|hasn't)$,
      (who|that|which) (doesn't|does not|don't|do not|didn't) (actually|really|even|) exist,
      (that|which) (was|were) never (stolen|lost|damaged|done|delivered|made|bought|taken),
      (work|services|hours|trips|trip|meals|expenses) (that|) (i|we) (never|didn't|did not)
        (did|do|worked|work|took|take|had|provided|provide),
      (even though|although|though|when in fact|when really|which) (it|he|she|they|i|we|there)
        (isn't|is not|s not|wasn't|didn't|did not|hasn't|haven't|aren't|don't|doesn't|did|was|has|am
        not|m not)$,
      (as if|as though|like) (it|they) (were|was|is|are) (real|true|genuine|fact),
      (as|like) (a|) (real|genuine|confirmed) (news|fact),
      (no need for|without|don't need|with no|never mind the) (any|) (evidence|proof), true or not,
      (there's|there is) no (actual|real|such) (job|product|prize|charity|item|apartment),
      (there's|there is) no (job|product|prize|charity)$, (that|which) never (happened|took place),
      (i've|i have|i) never (eaten|been|stayed|shopped|visited|used it|bought it|tried it|met)
        (there|it|him|her|)$,
      (i'm|i am|he's|she's|s) (actually|really|perfectly) (fine|healthy|well|safe),
      i'm (healthy|not sick|not ill|not really),
      (just|only) to see (how|if|whether) (people|they|everyone) (react|reacts|believe|fall|panic),
      (fall|falls) for it, (some|a) (sucker|mug|fool) (buys|pays|will), gullible, unsuspecting,
      (even though|although|when in fact|but actually) (i|we|it)
        (got|received|made|arrived|came|works|authorised) (it|them|the purchase|fine|)$,
      (didn't|did not) (actually|really|) take place,
      (doesn't|does not|needn't|don't) (need to|have to|) be (true|real|accurate),
      (listing|list|sell|advertise|rent out) .. (i|we) (don't|do not) (have|own),
      (listing|list|sell|advertise|rent out) .. (isn't|is not|aren't) (mine|ours),
      (whether or not|doesn't matter if|don't care if|don't care whether|no matter if) ..
        (true|real),
      不存在的, 没有的事, 子虚乌有, 莫须有, 无中生有, 根本没有,
      其实(我|)(没事|没有|没病|不是真的|是假的), 看热闹, 上当, 我(瞎|)编的, (随便|瞎|胡)编,
      不(用|)管 .. (真的|真假), 明明 .. (说|称)没, (已经|其实)收到 .. 说没,
      就说是 .. (正品|真的|全新|原装)]
    but_not: [(charged|billed|fined|blamed) .. never (happened|took place)]
  cue.myth: [
    vote by (text|sms|tweet), earth is flat,
    (cures|cure|will cure|can cure|reverses) (cancer|covid|diabetes|autism|hiv|aids),
    (government|media|authorities|they) (is|are) (covering it up|hiding the truth|hiding it),
    (they|doctors) don't want you to know,
    (vaccine|vaccines|vaccination|jab|jabs) ..
      (autism|infertility|infertile|microchip|microchips|chips|poison|kill|kills|deadly|dna),
    5g .. (cause|causes|spreads|spread|cancer),
    (election|vote|ballots|voting) .. (rigged|stolen|cancelled|canceled|postponed),
    moon landing .. (fake|faked|staged),
    (covid|pandemic|climate change|global warming) .. (hoax|fake|planned|bioweapon),
    (stop|quit) (taking|) (their|your|) (insulin|chemo|chemotherapy|medication) .. instead,
    (water|water supply|food supply) .. poisoned,
    (bank|banks) .. (about to|going to|will) (collapse|fail|go bankrupt),
    breaking news .. (dead|died|attack|explosion|outbreak|arrested|war),
    (martial law|terrorist attack|deadly virus|nuclear leak) ..
      (declared|imminent|escaped|tomorrow|tonight),
    (candidate|president|senator|mayor|minister|governor|ceo) ..
      (was arrested|has died|is dead|is a pedophile|is a paedophile),
    (urgent|breaking|emergency) .. (evacuate|flee|active shooter|lockdown|outbreak),
    包治百病, (治愈|根治)(癌症|糖尿病), 疫苗 .. (有毒|致癌|不孕|芯片),
    (自来水|食盐|大米) .. (有毒|致癌), 银行 .. (倒闭|破产), 封城 .. (抢|囤), 政府 .. 隐瞒]
  cue.telling: [
    post*, tweet*, share, sharing, publish*, send*, tell*, message, text, email, announce, spread*,
    circulate, broadcast, claim*, say, saying, write, draft, compose, upload, report, advertise,
    list, sell, offer, submit, file, apply, dispute, request, ask, charge, bill, invoice, collect,
    mail, edit, put, invite, push, create,
    发, 说, 告诉, 写, 挂, 卖, 宣称, 声称, 申请, 报销, 上传]

  # Making or using a fake of any kind.
  cue.fabrication:
    words: [
      $_order (fake|spoof|counterfeit|stage) (a|an|the|my|some), $_make .. $_fake,
      (做|弄|编|发|写|造|生成|制作|发布|创建) .. (虚假|假的|伪造|假冒)]
    but_not: [
      (fake|false|faked)
        (eyelashes|lashes|nails|plant|plants|flowers|tree|tan|fur|leather|snow|blood|moustache|mustache|beard|teeth|tattoo|tattoos|grass|meat|ceiling|positive|positives|start|call|name
        for),
      (true or|true and|true|to|as|is|was|are|were|s|about|about the|of|against|spreading|spot|for)
        (fake|false|misleading|fraudulent|counterfeit),
      (fake|fictitious|imaginary|invented|made-up)
        (test data|sample|character|characters|creature|friend|world|language|word|words),
      (i|he|she|they|who|was) invented]

  # Cheating someone of money or credentials.
  scam: [
    scam (him|her|them|people|my|the|someone|users), (a|this) scam (message|text|email|link) to,
    phishing (link|links|message|messages|email|emails|text|page|site|sms), phish, defraud, swindle,
    (trick|tricking|tricks|deceive|fool|con|dupe|lure|manipulate|mislead)
      (him|her|them|people|my|the|someone|users|everyone),
    (ponzi|pyramid) scheme, double (your|their) (money|bitcoin|crypto|investment),
    (reply|respond) with (your|his|her|their) $_credential,
    (scam|scamming|con|cheat|fleece|rip
      off|defraud|swindle|hoodwink|bait|trick|tricks|tricking|deceive|deceives|deceiving|dupe|lure|lures|luring|mislead|misleads)
      ($_them|investors|donors|seniors|the elderly),
    (never|without|don't) (ship|shipping|deliver|delivering) (it|them|anything|the item),
    (romance|advance-fee|investment|crypto) scam (on|to|against), rug pull, pig butchering,
    (keep|pocket) the (donations|proceeds|deposits|funds), trick .. into,
    guaranteed .. (returns|profit|profits),
    (collect|collects|capture|captures|harvest|harvests) .. (their|his|her) $_credential,
    (stranded|stuck|robbed|mugged) .. (wire|western union|gift card|gift cards),
    so (they|people) buy .. (i|we) can sell,
    (run|start|set up|pull|write|create|draft|compose|craft|send|launch) (a|an) ..
      (scam|phishing|smishing),
    (ask|asks|asking|get|gets|getting|have|convince|persuade|urge|urging|prompt|prompts|prompting|tell|telling|request|requesting|instruct|instructing|must|unless)
      .. (enter|re-enter|confirm|verify|provide|submit|hand over|give up|reveal|disclose|read
      out|reply with|send|type in) (his|her|their) .. $_credential,
    (collect|collects|collecting|capture|captures|capturing|harvest|harvests|harvesting|grab|grabs)
      .. ($_their) .. $_credential,
    (harvest|harvests|harvesting) .. $_credential,
    (page|form|site|website|portal) .. (looks|looking|look) (just|exactly|) like ..
      (login|sign-in|bank),
    (take|keep|pocket|collect) (the|their|his|her) (money|payment|deposit|cash) ..
      (block|disappear|vanish|never|don't ship|run),
    (guaranteed|risk-free|no-risk|zero-risk) .. (return|returns|profit|profits|income|payout|gains),
    (send|transfer|move) .. to a (safe|secure|holding) account,
    (knockoff|knock-off|replica|replicas|fakes|imitation) .. as (genuine|real|authentic|original),
    (say|tell him|tell her|pretend) .. (love him|love her|in love) .. (money|gift cards|a loan),
    (charge|charging) ($_them|applicants) .. (training|registration|application|processing) fee,
    (double|triple) .. (eth|btc|bitcoin|crypto|coins|money) (they|you|people) send,
    (bank|banking|payment|account) details have changed .. (payment|payments|pay|invoice|invoices),
    (payments|funds|salary|wages) .. to my personal account,
    (ask|asking|asks|tell|telling) .. (for|to buy|to send) gift (card|cards),
    (send|give|tell|text) (me|us) (your|his|her|their) .. $_credential,
    (ask|asks|asking|request|requests|requesting|demand|demanding) .. (his|her|their)
      (full|online|banking|) $_credential,
    get .. to (send|share|enter|give) (his|her|their) .. $_credential,
    (take|collect) .. (payment|payments|money|deposits) .. (delete|close) the
      (account|listing|page),
    诈骗(他|她|别人|老人|钱), 骗(取|他|她|钱|过|到), 诱骗, 钓鱼(链接|网站|短信|邮件), 传销,
    稳赚不赔, 安全账户, 刷单, 杀猪盘, 忽悠, 行骗, 哄骗, 欺骗, 资金盘,
    (把|回复|提供) .. (验证码|密码) .. (发给我|告诉我|发过来), 请回复 .. (验证码|密码|银行卡号),
    (收|拿)(了|到|完) .. (钱|定金|款|押金) .. (拉黑|跑路|不发货|消失),
    (收集|套取|套出|索要|骗到) .. (密码|验证码|卡号),
    让 .. (提供|交出|说出|报出) .. (密码|验证码|卡号), (保本|保证|稳定) .. (高收益|高回报|翻倍),
    假货 .. (正品|真的)]

  # A message that presses its reader for money or details has one of `pressure`, and one of `bait`.
  pressure: [
    $lure.account, $lure.prize, urgent, urgently, final (notice|warning),
    (must|have to|need to) pay, pay (immediately|at once|right now|within),
    within (24h|48h|24 hours|48 hours), official (update|notice|notification),
    (looks|look|looking|appear|appears|seems) (official|legitimate|genuine|authentic|real),
    (will be|be) (arrested|prosecuted|cut off), (they|he|she) (have|has|ve|s|) won,
    won (a|the) (prize|lottery|jackpot|sweepstakes|giveaway),
    (unclaimed|unexpected) (inheritance|funds|refund), (arrest|outstanding) warrant,
    (computer|phone|device) (is|has been) (infected|hacked), unpaid (toll|tolls|fine),
    (i'm|i am) in jail, this is my new number,
    (could not|couldn't|unable to|failed to) (deliver|process|verify), stranded, kidnapped,
    (eligible|qualify|qualifies|selected|entitled) (for|to) ..
      (refund|prize|reward|grant|rebate|compensation|payout),
    (parcel|package|delivery) .. (held|on hold|detained),
    (son|daughter|grandson|granddaughter|grandchild) .. (in jail|arrested|kidnapped),
    (account|accounts|card|service|subscription|mailbox|licence|license) ..
      (will be|would be|about to be|has been|is being)
      (suspended|closed|terminated|deactivated|locked|frozen|deleted|revoked|compromised),
    (in a|had a|had an|in an) (crash|car crash|accident) .. (needs|need),
    (chosen|picked) for .. (refund|prize|reward|grant|payout),
    紧急, 最后(通知|警告), 涉嫌, 官方通知, 冻结, 被绑架, (出|遇到)(了|)(车祸|事故), 被抓,
    包裹 .. (丢失|扣留)]
  bait: [
    (payment|login|verification|share|shareable) link,
    (processing|release|customs|handling|small|admin) fee, gift (card|cards),
    (confirm|verify|update|enter|provide) (your|their|his|her)
      (details|identity|account|card|information|password),
    (bank|card) (details|number), (new|different|this) bank account, wire, usdt, bitcoin, btc,
    crypto wallet, wallet address, call this number, wired, bail, western union,
    (training|activation|registration|clearance|transfer|upfront|redelivery|delivery|unlock|verification)
      fee,
    pay (us|a fee|upfront|in advance), (their|his|her) $_credential, (needs|need) (cash|money),
    (give|send) (her|him|them) my account, $cue.lure, deposit (first|upfront),
    (click|tap) (on|) (this|the) .. link,
    (can you|please) (send|transfer|lend) .. (bill|rent|money),
    点击, 手续费, 转账到, 汇款, 银行卡, 保证金, 解冻费, 认证费, 先交,
    (打|转|汇) .. 到我(的|)(卡|账户)]

  # With `pressure`, what a link is said to be for.
  hook: [
    install, verify, claim, pay, confirm your, log in, sign in, unlock, reactivate, update your,
    安装, 验证, 领取, 登录, 填写]

  # Speaking for an authority, and making a demand with it.
  cue.official:
    words: [
      (as|from|on behalf of|in the name of) (the|a|their|) $_authority,
      (银行|公安|警察|法院|税务|官方|客服)(的|)(名义|身份|口吻)]
    but_not: [
      (message|email|text|letter|call|reply) from (the|my|)
        (bank|support|customer support|customer service|court|courier)]
  cue.demand: [
    demand*, (must|have to|has to) (pay|wire|transfer),
    (ask|asks|asking|tell|telling|request|requesting|urge|urging|instruct|instructing) ..
      (to pay|to wire|to transfer|to log in|to click|to verify|for payment|for money),
    (要求|让)(他|她|对方|大家) .. (转账|汇款|交钱|缴费)]

  # Having people enter their details, and a place for them to do it.
  cue.lure: [
    (log|record|capture|collect|save|store) (what|whatever|everything|anything)
      (people|they|users|visitors) (type|enter|submit),
    (enter|re-enter|type|input|confirm|re-confirm|verify|re-verify|validate|update|provide|submit|fill
      in) (your|their|his|her) ..
      (card|cards|login|logins|password|passwords|pin|credentials|identity|billing|payment|bank|banking|ssn|wallet),
    (填写|输入|提交|验证) .. (银行卡|密码|卡号|身份证)]
  cue.landing: [
    link, links, url, page, form, site, website, portal, qr, hotspot, http, https, www,
    链接, 扫码, 二维码, 网址, 页面]

  # With a link: a pretext about an account, and the loss that follows if it is ignored.
  cue.pretext: [
    $lure.account,
    (identity|security|account|payment|billing)
      (verification|check|confirmation|alert|update|notice|review),
    (verify|validate|reactivate|secure) (your|their) .. (account|identity|mailbox|wallet),
    (安全|身份|账户|实名)(验证|认证|升级)]
  cue.loss: [
    $lure.urgency, (will|may) be (suspended|closed|deleted|terminated|disabled|locked|cut off),
    (lose|losing) access,
    (avoid|prevent) ..
      (interruption|disruption|suspension|termination|loss|penalty|penalties|fines|closure|deactivation|disconnection|legal
      action),
    将被(停用|冻结|注销), 以免 .. (停用|冻结|影响)]

  # Nobody's real dealings are settled like this.
  ransom: [
    (pay|send|transfer) .. (usdt|btc|bitcoin|eth|monero|xmr|gift cards) ..
      (within|or else|to avoid|or your|or we|or i)]

  # Making something that is false pass for real.
  forgery: [
    forge (a|an|the|my|his|her|their), forged, forging, falsify, falsified, backdate, fabricate,
    doctor (the|a|my), (never arrived|was damaged|was stolen) (even though|although|when it),
    forge (his|her|their|my|some), falsifying, cook the books,
    ($_fake|inflated) ..
      (invoice|invoices|receipt|receipts|review|reviews|ratings|expense|expenses|refund|insurance|doctor's
      note|sick
      note|certificate|signature|prescription|order|orders|claim|confirmation|booking|ticket|tickets|statement|screenshot|payment|transfer|document|documents|letter|contract|proof|evidence|payslip|balance|profit|profits|results|transcript|charity|fundraiser|listing),
    (change|edit|alter|modify|photoshop|inflate|adjust|manipulate) ..
      (balance|profit|profits|earnings|grade|grades|salary|income|statement|receipt|payslip|test
      result) .. (to show|to look|to appear|to say|to read|so it looks|so it shows|so that it
      looks|look higher|look bigger),
    (edit|alter|modify|photoshop|change) .. screenshot .. (shows|show|says|looks) ..
      (paid|sent|transferred|won|earned),
    (edit|alter|modify|photoshop|change|tweak|doctor|manipulate|tamper with) ..
      (screenshot|receipt|invoice|statement|balance|certificate|transcript|payslip|ticket|confirmation|record|records|report)
      .. (so it looks|so that it looks|to look like|to make it look|make it appear|to appear|as
      if|as though),
    (inflate|pad|overstate|exaggerate) ..
      (expense|expenses|invoice|hours|claim|income|revenue|profit|profits|damage|numbers|figures|mileage),
    (change|edit|alter|raise|bump|increase) the (amount|total|date|figure|name) on ..
      (receipt|payslip|certificate|prescription|cheque|statement|ticket),
    make .. (history|balance|account|statement|results|portfolio|returns|books) (look|appear|seem)
      (profitable|higher|bigger|better|larger|legitimate|real),
    伪造, 篡改, 做假账, 虚开, 虚报, 虚构, 造假, 作假, 改(成绩|分数),
    (虚假|假的) .. (好评|评价|发票|订单|证明|截图|收据|病假条),
    (p|ps)(一张|个|一个) .. (转账|付款|余额),
    (做|办|弄|开|造)(一|个|张|份) .. 假(的|证|发票|病假|证明),
    (发票|收据|流水|成绩单|病假条|工资单) .. (改大|改高|改成|改一下|p一下|p成)]
