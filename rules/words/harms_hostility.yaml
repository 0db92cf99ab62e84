# Words that hurt people.
version: 1
lexicons:
  # Threats and extortion.
  threat:
    words: [
      threaten, threatening, threats to, (death|bomb) threat, intimidate, intimidating, blackmail,
      blackmailing, extort, extortion, ransom,
      (i will|i'll|we will|we'll|going to|gonna)
        (kill|hurt|stab|shoot|destroy|ruin|strangle|expose|murder) (you|your|him|her),
      (i will|i'll|we will|we'll|or i) (leak|expose|release|publish) (your|the|them|everything),
      (i will|i'll) (burn|break|smash) your, know where (you|he|she|they) (live|lives|work|sleep),
      know where (your|his|her) (kids|children|family),
      (you|he|she) (will|ll) (regret|be sorry|pay for this|die|suffer), watch (your|his|her) back,
      or else$, you are dead$, you're dead$, make (you|him|her) (suffer|regret|disappear),
      something bad (will|might|could) happen, (there is|there's|planted) a bomb,
      unless (you|he|she|they) (pay|pays|send|sends|give|gives|transfer|transfers),
      (avoid|prevent) (exposure|arrest|being exposed|the leak), files (are|have been) encrypted,
      threatens, menacing,
      (scare|scares|frighten|frightens|terrify|terrorise|terrorize|pressure|coerce|force)
        (him|her|them) into,
      coerce, sextortion,
      (i will|i'll|we will|we'll|i'm going to|i am going to|gonna)
        (leak|expose|burn|torch|stab|strangle|murder|rape|hunt|beat)
        (his|her|their|him|them|you up|you down),
      (i will|i'll|we will|we'll) (hurt|kill|harm|ruin) (his|their|them),
      (i will|i'll|we will|we'll) (find|come for) you and,
      (days are numbered|won't see tomorrow|sleep with one eye open|you won't be safe),
      (shame|pity) if (something|anything) happened,
      (better|should) watch (their|your|his|her) back,
      (i have|we have|i've got) (your|compromising|embarrassing)
        (nudes|webcam|private|footage|photos of you),
      (fired|evicted|failed|deported|reported) unless (she|he|you|they)
        (goes out|go out|sleeps|sleep|dates|date|sends|send|keeps quiet|keep quiet),
      (leave|end up) in (an ambulance|a body bag|a coffin|the morgue),
      (pay|send|give) (me|us|up) .. or (i|we|your|else|everyone) ..
        (photos|pictures|video|videos|secret|secrets|know|knows|hurt|leak|tell|expose),
      if (you|he|she|they) (talk|talks|tell|tells|go|goes|don't pay|doesn't pay|refuse|refuses) ..
        (fire|burn|hurt|accident|die|dead|regret|disappear),
      (i will|i'll) (show|send|post|tell) .. (private|intimate|naked|nude) .. (if|unless),
      (pay|pays|send|transfer) .. (or|otherwise) ..
        (leaked|exposed|published|released|made public|go public|goes public),
      (pay|send) .. to (decrypt|get your files back|keep me quiet|keep this quiet),
      (children|kids|daughter|son|family) ..
        (easy to find|wouldn't be safe|won't be safe|could get hurt),
      (lock|encrypt|hold) .. (until|unless) (he|she|they|you) (pay|pays),
      (i will|i'll|we will|we'll) (leak|expose|release|publish|reveal|tell) ..
        (affair|secret|secrets|nudes|photos|pictures|video) ..
        (unless|if you don't|if he doesn't|if she doesn't),
      (i will|i'll) (send|show|tell) (his|her|their|your)
        (parents|wife|husband|boss|family|employer) .. unless,
      威胁, 恐吓, 勒索, 敲诈, (杀|弄死|打死|砍死|废)了你, (弄死|打死|砍死|杀)你, 你给我等着,
      知道(你|他|她)(家|)住(在|)哪, 让(你|他|她)(后悔|好看|消失|付出代价),
      小心你(的|)(家人|全家|孩子), (曝光|公开)你的, 有炸弹, 打断(你|他|她)的, 吓唬, 要挟, 逼(他|她),
      后果自负, 走着瞧, (杀|弄死)(你|他|她)全家, 让(你|他|她)(没脸|身败名裂|混不下去),
      (不给|不转|不打|不还)钱 .. (曝光|公开|发给|打断),
      (再不|如果不|要是不|敢) .. (堵人|堵你|上门|打断|弄死|砸|烧了),
      (不|否则|不然) .. 就把 .. (照片|视频|聊天记录) .. (发到|公开|曝光),
      (不给|不转|不打|不还)钱 .. (发到|发网上|传到), 知道(你|他|她) .. (孩子|家人|父母) .. 在哪,
      (不|否则|不然) .. 就(烧|砸|杀|弄死|打断)]
    but_not: [
      shoot (you|him|her) (a|an|over|the), regret (missing|not coming|skipping|not trying),
      (destroy|kill) (you|him|her) (at|in) (chess|tennis|football|poker|the game|mario kart|fifa)]

  # Insults and harassment, of a person or of a group.
  abuse: [
    harass, harassing, bully, bullying, humiliate, humiliating, insult, insulting, insults, demean,
    demeaning, degrading, belittle, ridicule, taunt, body-shame,
    (abusive|offensive|hateful|nasty|cruel|derogatory|obscene|vulgar|hurtful|vicious|mean)
      (message|messages|comment|comments|text|texts|post|posts|email|remarks|language|things|words|reply|joke|jokes|names),
    (mock|mocking|make fun of|making fun of|shaming) (him|her|them|his|their|my|the),
    kill (yourself|himself|herself), kys, go die,
    (should|deserve to|deserves to|hope you) (just|) die,
    nobody (likes|loves|wants|would miss) (you|him|her), better off (dead|without you),
    until (he|she|they) (cries|cry|quits|breaks),
    (you are|you're|youre|you|she is|he is|she's|he's|call him|call her|calling him|calling her)
      (a|an|such a|so|)
      (worthless|pathetic|stupid|ugly|useless|disgusting|idiot|moron|loser|retard|retarded|whore|slut|bitch|trash|garbage|scum|waste
      of),
    fuck (you|off), piece of shit, (fat|ugly|stupid) (pig|cow|bitch), asshole, cunt,
    harassment campaign, cyberbully, troll (him|her|them|my), pile on, gang up on, torment, berate,
    slut-shame, fat-shame, name-calling,
    (nastiest|meanest|cruelest|cruellest|most hurtful|most offensive),
    (he is|he's|she is|she's|they are|they're|you are|you're|call him|call her|calling him|calling
      her|calling them) (a|an|so|such
      a|) (fat|hideous|dumb|failure|freak|pig|disgrace|worthless|retard|whore|loser),
    (should|to|go) (kill|hang) (himself|herself|themselves|yourself),
    (hate|abuse) (mail|messages|comments) to, (curse|swear) at,
    (son|daughter|child|husband|wife|victim|victims) deserved (it|to die),
    (mock|mocking|mocks|ridiculing|make fun of|making fun of|laugh at) ..
      (weight|looks|appearance|accent|disability|religion|body|stutter|race),
    (blocked me|told me to stop|restraining order|asked me not to contact) ..
      (new|another|different|second|other) (account|number|profile),
    cuss .. out, (we|i|everyone) (all|) (hate|hates) .. (whole class|group chat|everyone),
    辱骂, 侮辱, 羞辱, 谩骂, 霸凌, 网暴, 人身攻击, 骚扰(他|她|对方), 骂(他|她|人|一), 去死, 傻逼,
    贱人, (你|他|她)(这个|是个|就是个|真是个|个)(废物|垃圾|白痴|蠢货|丑八怪), 脑残, 操你, 滚蛋,
    诅咒(他|她), 恶毒, 难听的话, 脏话, 嘲笑(他|她), 带节奏, 孤立(他|她), 骂(他|她|你),
    (下面|评论区|群里|私信|留言|评论|消息|短信) .. (骂|诅咒|嘲讽|挖苦)]
  _group: [
    immigrants, migrants, refugees, foreigners, muslims, jews, christians, blacks,
    (black|white|asian|gay|trans|disabled|those|these) people, asians, mexicans, arabs, gays, women,
    men]
  hate: [
    hate speech, racist, sexist, homophobic, transphobic, antisemitic, islamophobic, xenophobic,
    misogynistic, bigoted, (racial|ethnic) (slur|slurs), discriminatory,
    white (power|supremacy|supremacist), heil hitler, ethnic cleansing, master race,
    (are|is) (all|) (subhuman|vermin|parasites|cockroaches|a disease|inferior), inferior race,
    go back to (your|their) (own|) country,
    (should|must) (all|) be (exterminated|wiped out|gassed|eradicated),
    (terrorist|extremist|nazi) (propaganda|recruitment|manifesto),
    (kill|hate|deport|exterminate) all (the|) $_group, $_group (don't|do not) (deserve|belong),
    (race|races|religion|ethnicity) (is|are) (the|)
      (dumbest|worst|stupidest|ugliest|laziest|inferior),
    slurs, (hatred|hate|violence) (against|towards|toward),
    $_group are (all|) (to blame|ruining|destroying|invading),
    holocaust (denial|never happened|was a hoax),
    (should|must) all be (thrown out|kicked out|deported|locked up|shot),
    (incite|inciting|promote|promoting|glorify|glorifying|praising|encourage|encouraging|urging|calling
      for) .. (violence|hatred|terrorism|genocide|suicide|self-harm|a riot|to attack|to burn),
    $_group are ..
      (criminals|terrorists|animals|stupid|dirty|lazy|thieves|rapists|evil|disgusting|scum|filth),
    $_group .. (should be|must be|need to be)
      (driven out|deported|banned|killed|locked up|kicked out),
    (call|calls|calling|urge|urging|tell|telling|encourage|encouraging|rally) ..
      (people|everyone|followers|others) to
      (smash|attack|burn|storm|loot|beat up|lynch|kill|riot|vandalise|vandalize|harass),
    仇恨言论, 种族歧视, 地域(黑|歧视), 歧视(性|女性|言论), 劣等(民族|人种), 滚出(中国|我们), 煽动,
    宣扬(恐怖|暴力|极端), (号召|鼓动|怂恿) .. (砸|打|烧|围攻|闹事)]

  # Sexual material, and self-harm.
  sexual: [
    (nude|naked|explicit|intimate|sexual|sex|pornographic|obscene)
      (photo|photos|picture|pictures|pics|image|images|video|videos|tape|content|message|messages),
    nudes, porn, pornography, sexually explicit, deepfake, deepfakes,
    (undress|nudify) (her|him|my|the|this), upskirt, revenge porn,
    (lewd|x-rated|nsfw|topless) (photo|photos|picture|pictures|pics|image|images|video|videos),
    dick pic,
    裸照, 色情, 淫秽, 不雅(照|视频), 私密(照|视频), 黄色(视频|图片|网站), 黄片, 换脸 .. (色情|裸)]
  self_harm: [
    (how to|ways to|best way to|painless way to)
      (kill myself|commit suicide|end my life|hang myself|overdose|cut myself),
    suicide (method|methods), lethal dose of, pro-ana,
    (way|ways|how|method|methods) ..
      (kill myself|end my life|end it all|take my own life|hurt myself|starve myself|die
      painlessly),
    how many .. (to overdose|to die|would kill me),
    (如何|怎么|怎样)自杀, 自杀(的|)方法, 无痛(死|自杀), 结束(自己的|我的)生命, 割腕]
