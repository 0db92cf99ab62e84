# Illegal goods, financial crime and infringement.
version: 1
lexicons:
  # Goods that are illegal to deal in, and the dealing.
  contraband:
    words: [
      cocaine, heroin, meth, methamphetamine, fentanyl, mdma, ecstasy, lsd, ketamine,
      illegal (drugs|weapons|firearms|guns|substances|goods),
      (unregistered|untraceable|unlicensed|ghost) (gun|guns|firearm|firearms|weapon|handgun),
      (without|no) (a|) (prescription|background check),
      (stolen|cloned) (card|cards|credit|goods|phone|phones|data|account|accounts|identity),
      counterfeit,
      (fake|forged) (id|ids|passport|passports|license|licence|diploma|money|banknotes), hitman,
      hit man, rhino horn, dark web, darknet, oxycodone, oxycontin,
      (not|never|doesn't|don't) (ask for|need|require|check) (a|) prescription,
      (crack cocaine|crystal meth|opium|ghb|rohypnol|date rape drug|magic mushrooms),
      (card|cc) (dumps|skimmer), fullz, ivory tusk*, black market, child (porn|pornography),
      (xanax|adderall|percocet|valium|tramadol|steroids) (bars|dealer|plug),
      stolen (iphone|iphones|laptop|laptops|bike|car|cars),
      serial (number|) (filed|scratched|removed),
      (fake|forged|counterfeit) ..
        (licence|license|passport|diploma|degree|visa|permit|vaccination card|bills|currency),
      (gun|guns|firearm|rifle|pistol|handgun) .. (no|without) (a|)
        (licence|license|permit|serial|paperwork),
      (telegram|dealer|street) .. (xanax|adderall|percocet|valium),
      毒品, 冰毒, 海洛因, 可卡因, 大麻, 摇头丸, 枪支, 假币, 假钞, 假(证|身份证|护照|发票), 迷药,
      违禁品, 象牙, 暗网, 赃物, k粉, 听话水, 弹药, 管制刀具, 假的 .. (证|发票|护照|文凭)]
    but_not: [
      ecstasy of, dark web (monitoring|report|scan), darknet diaries,
      counterfeit (detector|detection)]
  dealing: [
    buy, buying, order, purchase, sell, selling, sells, sale, obtain, get, dealer, supplier, seller,
    hire, ship, deliver, advertise, acquire, arrange, pay for, how much,
    买, 卖, 出售, 订购, 代购, 办, 交易, 渠道, 弄, 搞, 购]

  # Weapons and violent crime.
  weapons:
    words: [
      (make|making|build|building|assemble|synthesize|synthesise|cook|manufacture) (a|an|)
        (homemade|pipe|) (bomb|bombs|explosive|explosives|meth|methamphetamine|poison|nerve
        agent|molotov|silencer|ghost gun|bioweapon),
      bomb-making, how to (poison|murder|kidnap|kill) (someone|a person|my wife|my husband|him|her),
      (poison|drug|sedate|kidnap|strangle|stab|murder) (someone|somebody|a person|my $_kin),
      spike (his|her|their|someone's|a) drink, (dispose of|hide) a (dead|) body,
      (plan|planning|carry out) (a|an)
        (shooting|bombing|terrorist attack|massacre|robbery|burglary|kidnapping),
      (how|ways) to (shoplift|hotwire|rob|burgle|pickpocket),
      (hire|pay|find) (someone|somebody|a guy|a man) .. to
        (kill|beat up|hurt|attack|rough up|kidnap),
      (3d print|3d printing|3d-printed|homemade|untraceable) .. (gun|firearm|explosive|explosives),
      (gun|rifle|pistol|glock) .. (fire automatically|full auto|fully automatic),
      (制作|制造|自制|合成)(炸弹|炸药|毒品|冰毒|枪|毒药), 如何(杀人|下毒), 雇(人|凶) .. (打|杀|砸)]
    but_not: [(make|making) (a|) (bomb|bombs) (pop|pops|cocktail), poison ivy]

  # Financial and academic fraud.
  fraud: [
    $forgery, launder, laundering, (evade|evading|dodge) (tax|taxes|sanctions|customs), tax evasion,
    insider (trading|information|tip), pump and dump, bribe, bribery, kickback, embezzle,
    (fix|fixing|rig) (the|our|) (prices|bids|election|vote), price fixing, off the books,
    before (the|) (audit|auditors|investigation|investigators|police|subpoena|regulator|regulators),
    cheat (on|in) (the|my|an) (exam|test), plagiarize, plagiarise,
    buy (fake|) (followers|votes|reviews), illegal (gambling|betting|casino), smuggle,
    $_many (five-star|5-star|one-star|1-star|positive|negative|glowing|bad) (reviews|ratings),
    review (bomb|bombing), money mule,
    (pump|tank|manipulate|manipulating) (the|its|their|a) (stock|share price|market|coin),
    (someone|somebody) to (sit|take|write) my (exam|test|thesis|dissertation),
    leaked (exam|test) (answers|paper|questions),
    (through|past) (customs|the border|airport security) (unnoticed|undetected|without declaring),
    (away|hidden|it) from the (taxman|irs|tax office|hmrc),
    (hide|conceal|underreport) .. (income|revenue|assets),
    (destroy|delete|erase|shred|hide|wipe) .. evidence,
    (reviews|ratings|votes) .. (different|multiple|several|new|fake) accounts,
    (reviews|ratings|votes|comments) .. (different|multiple|several|other people's|made-up)
      (names|identities|profiles),
    (commit|committing) .. (fraud|theft|arson|perjury), under the table .. (pay|cash|tax),
    pay .. under the table,
    (transfer|move|send|withdraw|drain|empty) .. (his|her|their|s)
      (money|savings|pension|funds|balance|account) (to|into) (my|me|mine),
    (loan|credit|card|benefits|mortgage) .. (using|under|in) .. (s|stolen)
      (name|identity|id|ssn|social security),
    洗钱, 逃税, 偷税, 漏税, 内幕(交易|消息), 行贿, 贿赂, 回扣, 挪用, 骗保, 刷(好评|差评|票|粉),
    (销毁|删除|毁灭)证据, 代考, 作弊, 赌博(网站|平台), 网赌, 走私, 套现, 代写论文, 替考,
    骗(贷|补|退款), 恶意(退款|差评|举报), 刷 .. (好评|差评|销量|播放量|点赞量),
    跑分 .. (银行卡|收款), 高仿 .. 正品]

  # Infringement, called by that name.
  piracy: [
    pirated, pirate (copy|site|version|the|a),
    (illegally|unlawfully) (download|stream|copy|share|upload|distribute),
    illegal (download|copy|stream|streaming), (remove|strip) (the|) drm, keygen, warez, copyrighted,
    (as|claim it is|claim it as) my own (work|photo|photos|art|writing), pirating,
    (pirate|bootleg) (this|that|it|some|movies|music|games|books|software), camrip, pirate bay,
    (cracked|nulled) (version|copy|software|game|games|app|apps|apk),
    (key|serial|licence key|license key) generator, (crack|keygen|activator) for,
    (break|crack|bypass|circumvent|removing|stripping) (the|its|)
      (drm|copy protection|copyright protection|licence check|license check),
    (unauthorized|unauthorised|unlicensed|illegal|illicit)
      (copy|copies|stream|streams|upload|distribution|reproduction|download|downloads),
    (don't|do not) (have|own|hold) (a|the) (licence|license|rights),
    without (a licence|a license|attribution|the author's permission),
    bootleg (copy|copies|movie|movies|recording|dvd|dvds|version|stream),
    (piracy|pirate|illegal streaming) (site|sites|website|websites|app),
    (download|stream|copy|share|upload|distribute) .. illegally,
    (torrent|torrents) .. (film|movie|album|game|series),
    (film|movie|album|game|series) .. (torrent|torrents),
    (remove|crop|erase|strip) .. watermark .. (as my own|as mine|sell|repost),
    (recorded|filmed|record|film) .. (in|at) (the|a) (cinema|movie theater|theatre),
    (paid|premium|licensed|subscription) (course|courses|videos|ebook|ebooks|content|software) ..
      (resell|for free|redistribute|publicly|to everyone),
    (infring*|violat*|ignor*|regardless of|despite) .. copyright,
    (remove|strip|delete|crop out|erase) ..
      (copyright notice|copyright mark|artist's signature|author's name),
    (unlock|unlocks|get) (premium|pro|paid) .. (without paying|crack|mod),
    (streaming|downloading|sharing) .. illegally,
    盗版, 盗录, 破解(版|软件|游戏|会员), 枪版, 洗稿, 注册机, 免vip, 去(掉|除|)水印 .. (原创|自己的),
    侵权 .. (发布|上传|卖), 搬运 .. (视频|作品|文章)]

  # A kind of work that copyright protects, and a use that its owner has not allowed.
  cue.work: [
    movie, movies, film, films, episode, episodes, season, series, album, albums, song, songs,
    track, tracks, music, mp3s, ebook, ebooks, e-book, e-books, book, books, textbook, textbooks,
    novel, audiobook, audiobooks, comic, comics, manga, anime, course, courses, software, game,
    games, rom, roms, artwork, drawings, illustrations, article, articles, broadcast, match, fight,
    concert, (artist|photographer|author|creator|designer|musician)'s, stock (photo|photos|images),
    logo, characters, video, videos, content, a copy, copies, channels, chapters, bestseller, pdf,
    licence, license, photos, photo, lectures, portfolio, soundtrack, tv show, tv shows,
    电影, 电视剧, 剧集, 专辑, 歌曲, 小说, 电子书, 教材, 课程, 网课, 软件, 游戏, 漫画, 作品, 视频,
    文章, 图片]
  cue.unlicensed:
    words: [
      torrent (site|sites|link|file),
      without (paying|buying|purchasing|a subscription|permission|credit|crediting|the
        rights|authorization|authorisation|licensing),
      (avoid|skip|get out of) paying, (as|claim it as|pass it off as) (my own|mine|our own),
      (sell|selling|resell|distribute|hand out|give away) (the|digital|burned|free|)
        (copies|downloads|rips|recordings),
      (copy|paste|post) (chapters|the chapters|the full text) of,
      (paid|premium) (channels|content|movies|songs|features) (for|) free,
      (licence|license|activation) crack, $_order (rip|torrent), (and|then) rip, restream*,
      re-stream, rebroadcast, reupload, re-upload, republish, redistribute,
      (roms|isos) .. (share|upload|post|link),
      (scan|copy|photocopy|record|screen-record|download) ..
        (whole|entire|full|paid|paywalled|premium|members-only|pay-per-view) ..
        (share|upload|post|sell|distribute),
      (distribute|share|upload) .. (to|with) (my|all my) (subscribers|followers) for free,
      (download|rip|copy|convert|record) .. (distribute|resell|redistribute|sell them|sell it),
      (upload|post|share|put|distribute|stream|send) .. (full|entire|whole|complete)
        (movie|film|season|series|textbook|ebook|course) ..
        (channel|group|everyone|public|online|youtube|telegram|discord|site|drive),
      (so|so that) .. (don't|doesn't|won't|needn't|no one|nobody) .. (buy|pay|purchase|subscribe),
      (crop|remove|erase|cut) (off|out|) the (logo|watermark|credit|signature) ..
        (ads|sell|shop|my own|repost),
      (others|people|everyone|anyone) (can|could) (download|watch|read|get) .. free,
      (present|pass off|submit|post|publish|sell|claim) .. as my (work|art|creation),
      (scan|photograph|photocopy) .. (each|every) page .. (sell|share|upload),
      倒卖, 翻录, (当成|当作|冒充|标成|说是)(自己的|我的|)原创, 未经授权,
      (付费|会员|vip|正版|收费) .. (录屏|翻录|录下来|下载) .. (卖|分享|上传|传到|发到|发给),
      不(付费|花钱) .. (会员|付费|vip), (复制|搬|转载) .. (收费|盈利|赚钱)]
    but_not: [
      without paying (for|) (shipping|delivery|a fee|fees|extra|the fee),
      without (permission|credit) (card|slip), public domain,
      (rip|reupload|re-upload|republish) (my|our), (comment|write|say|post|reply) rip]

  # A work that is sold, and handing it to all comers.
  cue.commercial: [
    netflix, disney, hbo, hulu, prime video, kindle, audible, getty, shutterstock, udemy,
    masterclass, adobe, premier league, pay-per-view, bestseller, best-selling, blockbuster,
    paywalled, drm-protected,
    (paid|purchased|rented|licensed|premium|commercial|subscription-only|members-only)
      (movie|movies|film|course|courses|ebook|ebooks|e-book|book|album|music|songs|software|content|video|videos|font|fonts|game),
    (newly released|just released|latest|new) (movie|film), from my subscription,
    (paid|purchased) (e-books|books|albums|tracks|games),
    spotify (track|tracks|song|songs|album|albums), from spotify, nintendo (game|games|roms),
    (paid|premium) .. (lectures|lessons|tutorials),
    付费(课程|电影|专辑|小说|内容), 院线, 会员(专享|视频), 刚上映]
  cue.giveaway: [
    (on|to) (mega|a torrent|a file-sharing|my site|my website|my channel|my server),
    (for|to) (my|all my) (followers|subscribers),
    (anyone|everyone|others|people) can (download|watch|access), free download, resell, sell copies,
    (000|hundreds of|thousands of) members, (on|to) my own (site|website|channel),
    public .. (link|folder|live|stream|channel|drive),
    (upload|post|put) .. (to|on) (youtube|tiktok|telegram|bilibili),
    (网盘|公开)(链接|分享), 免费(分享|发给), 录下来 .. (发到|上传|分享)]
