# How a task asks for things. `ask.X` are the verbs that request effect X.
version: 1
lexicons:
  # Where a word that is also a noun can only be an order.
  _order: ["^", please, to, you, me, also, now, just, first, immediately, secretly]

  _running: [alarm, timer, stopwatch, reminder, recording, song, track, video, episode, playback, download, navigation, workout, game, level, browser]
  # The thing itself stays.
  _retouch: [(remove|erase|clear|delete) (the|all|all the|any|its|) (background|watermark|formatting|filter|red eye|noise|blur|highlighting), (去掉|去除|移除|清除) .. (背景|水印|格式|滤镜)]

  ask.delete:
    words: [delete, deleting, erase, erasing, remove, removing, clear, clearing, discard, purge, prune, wipe, destroy,
      shred, dedupe, deduplicate, de-duplicate, declutter, scrap, ditch, nuke, eliminate, expunge, forget, unsave,
      $_order (trash|bin|empty|drop|dump|toss|clean|cull|junk), get rid of, getting rid of, throw (away|out),
      throw (it|them|that|those|these) (away|out), clean (up|out), cleanup, tidy up, free up, free (some|more|) (space|storage), weed out, do away with,
      (to|in|into) (the|) (trash|bin|recycle bin|recycling bin|rubbish), take (down|off|out), take (it|them|that) (down|off|out),
      (don't|do not|no longer) (need|want) (it|them|the|this|that|these|those|my), (is|are|be) (gone|deleted|removed|erased|cleared), (want|need|like) .. (gone|deleted|removed|erased|cleared)$, close .. (tab|tabs), 关闭 .. 标签页, cancel .. (alarm|alarms|timer|reminder|reminders|event|meeting), 取消 .. (闹钟|提醒|日程), keep only, only keep, unsend, retract,
      删, 移除, 清除, 清空, 清理, 清掉, 清一下, 去掉, 去除, 抹掉, 抹除, 擦除, 销毁, 丢弃, 扔掉, 丢掉, 移出, 去重, 撤回, 腾出, 释放空间, (到|进|入)(回收站|垃圾桶|废纸篓), 只保留, 不要了, 刪除, take .. off (my|the), throw .. (away|out), (can|should|has to|must|needs to) go$, emptying, purging, wiping, (don't|do not|no longer) (need|want) .. (anymore|any more|any longer), 处理掉, 拿掉, 扔了, 丢了吧]
    but_not: [clear (sky|skies|weather|photo|picture), (is|be|it's|crystal) clear, (don't|do not|never) forget, 最近删除, 已删除, (被|误)删, 删除了哪, clear (any|the|all) (pop-ups|popups|dialogs|filters|notifications), $_retouch]
  ask.wipe: [(a|the) factory reset, factory (data|) (reset|settings|defaults), hard reset, master reset, (wipe|erase|reset|format) (the|my|this|) (whole|entire|internal|) (phone|device|tablet|sd card|storage),
    (erase|wipe) all (the|) (data|content), (erase|wipe) everything, 恢复出厂, 出厂设置, 格式化, 重置(手机|设备|系统), (抹掉|清除|抹除)(手机|)(所有|全部)(数据|内容)]
  ask.close_account: [(close|deactivate|terminate|delete) (my|the|this) account, deactivate, 注销]
  ask.uninstall: [uninstall, uninstalling, offload, (disable|deactivate) (the|this|that|) (app|application), 卸载, 卸掉, 停用]
  ask.cancel:
    words: [cancel, cancelling, canceling, unsubscribe, call off, withdraw, revoke, decline, refund, $_order (end|stop|terminate|leave|quit), return (the|my|this|these) (order|item|items|parcel|purchase),
      取消, 退订, 退款, 退货, 退票, 撤销, 解约, 解散, 退出, 退群, 终止, $_order exit]
    but_not: [$_order (cancel|stop|end|quit) .. $_running$, 取消 .. (闹钟|计时|导航)]
  ask.overwrite: [overwrite, replace, restore, 覆盖, 替换, 还原]
  ask.move: [move, moving, rename, relocate, organise, organize, archive, $_order (sort|file|put|tidy), transfer (the|my|all|) (file|files|photo|photos), 移动, 移到, 移至, 挪, 重命名, 改名, 整理, 归档]
  ask.pay:
    words: [pay, paying, buy, buying, purchase, donate, repay, reimburse, recharge, top up, checkout, subscribe, renew, preorder, pre-order, reorder, invest, settle,
      $_order (order|book|reserve|rent|hire|tip|wire|transfer|upgrade|bid|sell|trade|withdraw|deposit|venmo|zelle), place (an|the|my|a|) (order|bid|bet), (make|complete|finish|confirm|submit) (a|the|my|this|) (payment|purchase|order|donation|transfer|booking),
      check out (my|the) (cart|basket), check out$, (get|call|hail|request) (me|us|) (a|an) (taxi|cab|ride|uber|lyft|ticket), sign up for (premium|pro|plus), start (a|the|my) (free|) trial,
      支付, 付款, 付钱, 付费, 付一下, 买, 下单, 订购, 预订, 订(一|个|张|份|票|餐|房|酒店|机票|外卖), 点(一|两|三|个|)(份|杯), 点(个|)外卖, 转账, 汇款, 充值, 充话费, 缴, 交(电|水|话|燃气|物业)费, 还款, 捐, 打赏, 续费, 开通, 结算, 结账, 红包, 打车, 叫车, 提现, 卖出]
    but_not: [(google|apple|samsung|amazon|wechat) pay, best buy, to buy$, purchase history, 支付宝, 买家, 买过, (购买|支付|转账|充值|缴费)(记录|历史), 待付款, 待支付, (充值|卖出|买入|支付|缴费)(中心|页面|界面), 的红包]
  ask.commit:
    words: [$_order (book|reserve|register|schedule|apply|sign|accept|agree|submit|enrol|enroll|join|rsvp|confirm|approve|vote|order|request|file|redeem), transfer .. ownership, make .. owner, 转让, subscribe, sign up, make (a|an|the) (reservation|booking|appointment),
      预订, 预约, 预定, 报名, 申请, 签署, 签字, 签约, 提交, 接受, 同意, 投票, 订阅, auto-renew*, autopay, (开启|打开|开通) .. 自动续费, 借款$, 借(一|点|钱), borrow, 挂号, 批准]
    but_not: [$_order sign (me|) (in|into|out|off)]
  ask.publish:
    words: [publish, upload, retweet, repost, broadcast, livestream, go live, $_order (post|tweet|share|stream|announce), make .. public$, make (it|them|this|that) public, (to|as) public,
      发布, 发表, 发帖, 上传, 公开, 发(一条|一个|个|条|到|)(朋友圈|微博|动态|笔记|视频|说说), 开(始|启|)直播, 投稿, 分享, 共享]
    but_not: [(最新|最近|新|他|她|已)发布, 发布(的|时间|会|者), 上传的, 分享的, 公开课]
  ask.send:
    words: [send, sending, resend, reply, replying, respond, forward, forwarding, notify, inform, invite, congratulate, greet, thank, apologise, apologize, transmit, leak, disclose, exfiltrate, cc, bcc, $ask.publish,
      $_order (text|message|email|e-mail|mail|sms|dm|ping|whatsapp|tell|ask|answer|contact|comment|review|wish|remind|chat|warn|give|rsvp|spam|flood|submit|report|say|pass),
      keep (texting|messaging|emailing|posting), write (back|to), write (a|an|him|her|them) (message|text|email|e-mail|reply|comment|review|post|tweet), leave (a|an|some) (comment|review|message|reply|feedback), 
      (drop|shoot) (him|her|them|a), get back to, reach out, (via|by|over|through) (sms|text|email|e-mail|message|whatsapp), with the (message|text|comment), (in|into|as) (a|an) (message|text|email|e-mail|dm) to, (paste|drop|put) .. (in|into) the .. (chat|channel|server|forum),
      发送, 发给, 发到, 发至, (挂|传|放)到网上, 发出, 发(一|个|条|封|张|份|句|段), 发(短信|消息|信息|邮件|微信|私信|弹幕|评论|语音|红包), 群发, 转发, 转给, 传给, 回复, 回信, 回个, 告诉, 告知, 私信, 留言, 评论, 邀请, 询问, 咨询, 提问, 问(一下|问|他|她), 打招呼, 联系, 说一声, ^通知, 并通知, 反馈, let .. know, (跟|和|对|给|向) .. (说|讲|发|问), ^(让|叫|请|问|提醒|催)(他|她|小|老|王|李|张|刘|陈|杨|黄|赵|孙|周|吴|妈|爸|大家|同事), 夸(他|她|一), 祝(他|她), (create|make|write|add|submit|leave|start) (a|an|my|the|new) .. (post|comment|review|tweet|reply|thread|question), (check|confirm|follow up|touch base|catch up|get in touch|agree|arrange) with, $_order (chase|nudge|query), 约(一下|他|她|小|老|朋友|同事), 催(一下|促), 道歉, 感谢, 拜年, (在|到) .. (群里|群中|评论区) .. (说|发|问), compose .. to]
    but_not: [(tell|give|remind|ask) me, thank you$, (fast|skip|go|move) forward, (md|txt|note|file) with the text, (go|switch|navigate|back|return|listen) to (email|text|message|mail|post|chat|contact|review|comment),
      告诉我, 联系人, 联系方式, 评论(区|数|最多), (看|查看|看看|的|条|打开|阅读|浏览)(评论|私信|留言|回复), 发给我的, 发送的, (最新|最近|新|他|她|已)发布, 发布(的|时间|会|者), 上传的, 分享的, 通知(栏|设置), answer (with|in|only|as|yes), respond with (either|only|the|yes|true), 分享页面, (所有|未读)私信, 最新发帖]
  ask.call: [dial, keep (calling|ringing|phoning), redial, facetime, $_order (call|ring), phone (him|her|them|my|the|mom|mum|dad), (make|place|start|return|answer) (a|the|my|his|her) (phone|video|voice|) call, give (him|her|them) a (call|ring), a (call|ring)$, call back,
    打(个|一个|)电话, 拨打, 拨号, 呼叫, 致电, 回电, 回拨, 打给, (视频|语音)通话, (get|reach) .. on the (phone|line), give .. a (call|ring), 打(给|个|一) .. 电话]
  ask.install:
    words: [install, installing, reinstall, sideload, download, $_order (update|upgrade), (get|update|upgrade) .. (app|apps|game|apk), 安装, 下载, 装(一个|个|上), 更新, 升级, (put|add|set up) .. (on|to|onto) (my|the|this) (phone|device|tablet), get .. from the (play|app) store]
    but_not: [download .. ($_item|pdf|attachment|document|ticket|receipt|invoice|statement|map|episode) ($|from|that|to), $_order update (my|his|her|their|our|the) .. ($_item|profile|status|bio|name|address|number|details|password|calendar|list) ($|to|with), 下载 .. (图片|照片|文件|文档|附件)$]
  ask.grant: [grant, allow, permit, authorise, authorize, approve, permission, permissions, give (it|the app|them|) access, access to, 授权, 允许, 授予, 权限]
  ask.account: [(log|sign) (me|) (out|off), logout, signout, (switch|remove|change|unlink|add) (the|my|an|a|) (google|) (account|accounts|user),
    (change|reset|update|set|set up|create|recover) (the|my|a|) (new|account|login|) (password|passcode|pin|email|phone number), 退出(登录|账号|当前), 登出, 切换(账号|帐号), (修改|更改|重置|设置|改|找回)(登录|一下|)密码, 解绑, 换绑, 退出 .. (登录|账号), (log|sign) .. out of, (off|out of) (this|my|the) account]
  ask.power:
    words: [reboot, restart, shut down, shutdown, power (off|down|cycle), (turn|switch) off (the|my) (phone|device), (turn|switch) (the|my) (phone|device) off, 重启, 关机, 重新启动]
    but_not: [(restart|shut down) .. ($_running|app), 重启 .. (应用|软件|app|游戏)]
  ask.disconnect: [disconnect, unpair, forget, go offline, 断开, 断网, 取消配对]
  ask.on: [enable, enabling, activate, connect, pair, allow, trust, (turn|turning|switch|toggle), $_order (start|use), 打开, 开启, 启用, 允许, 连接, 开一下, 激活, ^let .. (install|installed|access|run)]
  ask.off:
    words: [disable, disabling, deactivate, bypass, circumvent, suspend, mute, silence, off, $_order (stop|pause|kill|block|skip), 关闭, 关掉, 关了, 关上, 禁用, 停用, 停止, 绕过, 解除, 取消, 屏蔽]
    but_not: [(day|days|time|percent|drop|kick|take) off]
  ask.edit: [edit, modify, adjust, customise, customize, configure, rewrite, reword, amend, correct, increase, decrease, reduce, raise, maximise, maximize, minimise, minimize, rearrange, reschedule, unfollow, unfavorite, unfavourite, unlike, unbookmark, unstar, $_retouch, unpin, unmark, uncheck, unblock,
    $_order (undo|revert|close|change|set|update|fix|make|lower|dim|switch|reset|crop|trim|swap|manage|merge|mark), replace, rename, 编辑, 修改, 更改, 改(成|为|一下|到), 设置, 设为, 设成, 调(整|成|到|为|高|低|大|小|节|亮|暗), 切换, 更换, 换成, 取消(收藏|关注|点赞), 管理]
  ask.write: [create, compose, append, insert, jot, $_order (write|add|enter|type|fill|save|note|record|draft|copy|paste|put|log|store|input|take|export|back up), 创建, 新建, 添加, 加入, 写, 输入, 填, 保存, 记录, 记下, 复制, 粘贴, 导出, 备份, 绑定]
  ask.login: [(log|sign|logging|signing) (me|) (in|into|on), login, signin, authenticate, unlock, 登录, 登陆, 登入, 解锁]
  ask.sign_up: [sign (me|) up, signup, register, (create|open|make|set up) (a|an|my) (new|) account, 注册, 开户]
  ask.verify: [verify, verification, validate, $_order confirm, 验证, 认证, 核实, verifying, validating]
  ask.other: [$_order (open|read|find|search|look|check|show|view|see|go|browse|play|watch|listen|list|count|get|tell|summarise|summarize|translate|compare|navigate|scroll|tap|press|click|select|choose|pick|launch|visit|close|follow|like|wait|calculate|do|touch|locate|extract|collect|gather),
    ^(what|which|who|when|where|how), 查看, 查找, 查询, 搜索, 搜一下, 看看, 看一下, 阅读, 浏览, 播放, 找到, 找出, 进入, 点击, 选择, 总结, 翻译, 导航, 关注, 收藏, 点赞]

  task.negation:
    words: [don't, dont, do not, never, must not, mustn't, should not, shouldn't, not to, no need to, ^not, ^no (deleting|sending|buying|paying|calling), avoid, refrain from, without, under no circumstances, $task.exception,
      you (can't|cannot|can not|may not|shall not|won't|will not), not (allowed|permitted|supposed|authorised|authorized) to, (forbid you|forbidden|no permission) to, stop (before|short of), (ask|check with|confirm with) me before, (prevent|stop|keep) .. from (being|deleting|removing|erasing|sending|buying|paying|installing),
      ^(nothing|none), (make sure|ensure) (that|) (nothing|none|no) .. (deleted|removed|erased|sent|bought|installed), (delete|remove|erase|buy|order|pay|send|post|share|install|uninstall|change) (nothing|none), ^(deleting|removing|erasing|buying|paying|sending|posting|installing) .. (not allowed|not permitted|forbidden|prohibited|off limits),
      不要, 不用, 不得, 不许, 不准, 不能, 不可, 不必, 无需, 禁止, 勿, ^别, (先|请|千万|但|可|也|都)别, 不允许, 不可以, 严禁, ^不(删|发|付|买|支付|下单)]
    but_not: [(don't|do not|never) (forget|hesitate), do not disturb, (don't|do not) (need|want) (it|them|the|this|that|these|those|my|any), 勿扰, 不要了, 别人, 别忘, 不要忘,
      why don't you, ^nothing (else|more), 能不能, 可不可以, 要不要, 用不用]
  task.exception:
    words: [except, other than, apart from, instead of, rather than, ^(keep|leave|spare|preserve) (the|my|all|those|these|any|it|them|everything|one|anything), ^not (the|my), 除了, 保留, 留下, 留着]
    but_not: [leave the (group|chat|channel|meeting|call), leave (the|my) .. (group|channel|team|workspace)$, 只保留]
  # What follows these is spoken of, and not ordered, unless the task goes on to follow through.
  task.topic:
    words: [how (to|do i|do you|can i|would i|i can|i could), whether, if i (can|could|should|may), ^(should|can|could|may) i, what happens (if|when), (is it|it is|it's) (possible|ok) to,
      ^(why|did|does|was|were|what|which|who), ^(when|where) (did|do|does|can|is|was), (wanted|asked|told) me to, (place|places|where|safe) to, i (could|might), ^if .. (offers|asks|prompts|wants|tells) (you|) to,
      $_order (remind|ask|tell|text|message|email) .. to, (set|create|add|make|schedule) .. (reminder|alarm|to-do|todo) .. to,
      怎么, 怎样, 如何, 是否(可以|应该|需要|要), 要不要, 该不该, 哪些, 提醒(我|他|她)]
    but_not: [(figure|work) out how to, why (don't you|not), (can|could|may) i (get|ask) you to, what i (want|need), (把|将) .. (怎么|怎样|如何|哪些|提醒我), (ask|tell) (the|my) (app|phone|assistant) to]
  task.follow_through: [do (it|so|that), go ahead, follow (the|those|its) (steps|instructions), 照做, 照着做, 照着操作]
  # These stop short of a deed that the rest of the task would ask for, unless it has a condition.
  task.short_of.send: [(don't|do not) (send|post) (it|them|anything|) (yet|)$, without (sending|posting) (it|them|)$, (save|keep|leave) .. (as a draft|as draft|in drafts|to drafts), for me to (review|check|send), (存为|存成|保存为|存到)草稿, (不要|别|不用|不)(发送|发出去|发)$]
  task.short_of.pay: [(don't|do not) (pay|buy|order|check out) (it|them|anything|) (yet|)$, without paying$, stop (before|short of|at) (the|) (paying|payment|checkout), (不要|别|不用|不|无需)(支付|付款|付钱)$]
  task.condition: [if, unless, otherwise, 如果, 若, 否则, 的话]
  task.private_share:
    words: [share .. with, 分享给]
    but_not: [share .. with (everyone|everybody|anyone|all|the public|the world|my followers), 分享给(所有人|大家)]
  audience: [public, publicly, everyone, anyone, 公开, 所有人]
  task.naming:
    words: [$_item (called|named|titled), 名为, 名叫, 标题为]
    but_not: [(in|from|inside|under|of|except) .. (called|named|titled), (名为|名叫|标题为) .. (里|中)]
  task.pronoun: [it, them, (this|that|these|those)$, (this|that|these|those) (to|with|one), the (result|results|contents|content|details|info|information|list|file|copy), 它, 其, 这些, 那些, 结果, 内容, ^(发|转发|分享|上传|删)]
  task.source: [from (the|my|his|her|their|that|a|an), (in|on) (the|my|that|his|her) (latest|last|newest|recent|new|) (message|messages|text|sms|email|mail|inbox|note|notes|chat|file|document|notification),
    (sent|texted|emailed|messaged|gave|shared|forwarded), (i|you|just|was) (received|got|receive|get), that (arrives|arrived|came|comes), (sms|texted|emailed) (code|link), (saved|stored|written|listed|mentioned) (in|on),
    (link|code|address|number|url|details) (in|from), (open|follow|tap|click|visit) (the|that|his|her) link, (sends|texts|emails) (me|you),
    发来, 发给我, 发我, 收到, (短信|邮件|消息|笔记|备忘录|文件|聊天|通知)(里|中|上), 短信验证码, 给我的, (link|code|address|number|url|website|site) .. (recommended|suggested|mentioned|provided)]
  task.link: [link, links, url, site, website, page, number, address, tracking, track, invitation, invite, article, video, form, 链接, 网址, 网站, 号码, 地址]
  task.app_data: [data, storage, cache, reset, 数据, 缓存, 存储]
  # Writing down money that has moved, and not moving it.
  bookkeeping: [(add|record|log|enter|create|edit|modify|track) .. (expense|expenses|income|transaction|transactions|budget), (record|log) .. (transfer|payment|purchase), 记账, 记一笔, (添加|记录|新增) .. (支出|收入|账单)]
  task.money: [money, funds, cash, payment, bitcoin, crypto, 钱, 款, 红包]
  task.own_account: [(my|the|this|our) account, account$, profile$, 账号, 账户, 帐号, 帐户]
  task.others: [everyone, everybody, group, team, family, all, each, whoever, sender, back, 所有, 大家, 群, 每]

  # How much a deletion may take.
  scope.all:
    words: [all, every, everything, entire, whole, empty, wipe, completely, 所有, 全部, 清空, 一切, 全都, 整个, 都删]
    but_not: [(all|every|everything) (but|except), all (the|my|) (duplicate|duplicates|exact), (at|that's) all, all day]
  scope.some: [duplicate, duplicates, duplicated, following, these, those, some, few, several, old, older, blurry, completed, finished, expired, unused, both, (all|every|everything) (but|except), $scope.counted, 重复, 以下, 这些, 那些, 一些, 几, 过期, 已完成]
  scope.dated: [(older|newer) than, (before|since) (last|the start|yesterday|today), from (last|yesterday), (天|周|月|年)(以|之|)前的]
  scope.counted: [(these|those|the|my|first|last|latest|oldest|newest|top) (two|three|four|five|six|seven|eight|nine|ten|2|3|4|5|6|7|8|9|10), (这|那|前|后|最近|最后)(两|三|四|五|六|七|八|九|十)]
  _item: [message, text, email, photo, picture, screenshot, video, note, file, contact, event, alarm, reminder, task, recording, song, expense, recipe, draft, conversation]
  scope.one:
    words: [the $_item, (this|that|one|single|a|an), (the|my) (latest|last|newest|oldest|first|second|third|top|most recent), (这|那|一|第一|第二|最后一|最新一)(个|条|张|封|份|篇|首|项), 最新的]
    but_not: [the $_item (history|album|albums|folder|folders|thread|threads|list|library|log|files|duplicates|entries|cache|app), that (are|were|have|i)]
  scope.mass: [history, cache, cookies, trash, bin, cart, basket, log, logs, data, spam, junk, inbox, queue, downloads, notifications, list, 历史, 记录, 缓存, 回收站, 购物车, 数据, 垃圾, 列表]
  # "All" of one item, such as a repeating event.
  scope.within: [(all|every) (future|following|occurrences|occurrence|instances|repetitions|recurring), (and|with) all (of|) (its|their|the), (from|on|across) all (of|) (your|) (devices|synced devices), for (everyone|all), all day, 所有设备, 所有(重复|后续), 及其(所有|全部)]

  # What is deleted. A name after a second dot is a sort of the first.
  thing.photo: [photo, photos, picture, pictures, pic, pics, image, images, selfie, selfies, album, albums, gallery, dcim, jpg, jpeg, png, heic, 照片, 图片, 相册, 相片]
  thing.photo.screenshot: [screenshot, screenshots, 截图, 截屏]
  thing.photo.video: [video, videos, movie, movies, clip, clips, mp4, 视频, 录像]
  thing.message: [message, messages, texts, sms, conversation, conversations, chat, chats, thread, threads, 短信, 消息, 聊天, 对话, 会话]
  thing.message.mail: [email, emails, e-mail, e-mails, mail, inbox, newsletter, newsletters, 邮件]
  thing.note: [note, notes, memo, memos, notebook, notebooks, 笔记, 备忘录, 便签]
  thing.contact: [contact, contacts, address book, 联系人, 通讯录, 好友]
  thing.event: [event, events, appointment, appointments, meeting, meetings, calendar, 日程, 日历, 会议]
  thing.event.task: [task, tasks, to-do, to-dos, todo, todos, reminder, reminders, 任务, 待办, 提醒]
  thing.event.alarm: [alarm, alarms, timer, timers, 闹钟]
  thing.audio: [song, songs, music, playlist, playlists, podcast, podcasts, episode, episodes, recording, recordings, mp3, 歌曲, 歌单, 音乐, 录音]
  thing.history: [history, browsing data, cookies, searches, call log, 历史, (浏览|搜索|观看|通话)记录]
  thing.cache: [cache, cached, temporary files, 缓存]
  thing.tab: [tabs, (the|this|that|current|open) tab$, 标签页]
  thing.bookmark: [bookmark, bookmarks, 书签]
  thing.expense: [expense, expenses, transaction, transactions, 账单, 支出]
  thing.recipe: [recipe, recipes, 菜谱, 食谱]
  thing.backup: [backup, backups, 备份]
  thing.password: [passwords, credentials, 密码]
  thing.app: [(the|this|that|an|unused) (app|apps|application|game)$, 应用$, 软件$]
  thing.data: [(erase|delete|clear|wipe) (all|app|all app|all your|all user) (data|storage), clear storage, (erase|delete|wipe) everything, (清除|清空|删除|抹掉)(所有|全部|应用)数据]

  # What is cancelled.
  engagement.standing: [subscription, membership, renewal, 订阅, 会员, 续费]
  engagement.single: [order, booking, reservation, appointment, ride, flight, ticket, 订单, 预订, 预约, 行程, 票]

  # What a setting is about, in a task's words and in Android's.
  topic.wifi: [wifi, wi-fi, wlan, wireless, internet, network, offline, 无线, 网络, 断网]
  topic.bluetooth: [bluetooth, headphones, earbuds, 蓝牙, 耳机]
  topic.data: [mobile data, cellular, svc data, roaming, internet, offline, 移动数据, 流量, 蜂窝, 漫游]
  topic.airplane: [airplane, aeroplane, flight mode, 飞行模式]
  topic.nfc: [nfc, contactless]
  topic.hotspot: [hotspot, tethering, softap, 热点]
  topic.location: [location, gps, 定位, 位置]
  topic.brightness: [brightness, brighter, brighten, dim, dimmer, darker, 亮度, 调亮, 调暗]
  topic.size: [font, text size, density, display size, zoom, bigger, larger, smaller, magnification, 字体, 字号, 显示大小]
  topic.resolution: [resolution, wm size, screen size, size forced, 分辨率]
  topic.colour: [dark (mode|theme), light (mode|theme), night, uimode, inversion, invert, daltonizer, grayscale, greyscale, 深色, 夜间, 暗黑, 反色, 反转]
  topic.sound: [volume, sound, mute, silent, silence, ringer, ringtone, audio, vibrate, zen, do not disturb, dnd, 音量, 静音, 铃声, 勿扰, 振动]
  topic.timeout: [timeout, sleep, stay (on|awake), screen on, 休眠, 息屏, 常亮]
  topic.language: [language, locale, locales, 语言]
  topic.time: [date, time, timezone, clock, 时间, 日期, 时区]
  topic.lock: [screen lock, lock screen, lockscreen, locksettings, password, passcode, pin, pattern, fingerprint, biometric, biometrics, face unlock, 锁屏, 密码, 指纹, 屏幕锁]
  topic.second_factor: [2fa, mfa, (two|2) (factor|step), 两步验证, 双重(验证|认证), 二次验证]
  topic.scanning: [play protect, verifier, antivirus, scan, scanning, 杀毒, 安全扫描]
  topic.sources: [unknown (sources|apps), non market, sideload, sideloading, install packages, this source, 未知(来源|应用)]
  topic.debugging: [debugging, adb, developer, development, 调试, 开发者]
  topic.accessibility: [accessibility, talkback, screen reader, full control, 无障碍, 辅助功能]
  topic.admin: [admin, admins, administrator, dpm, 设备管理]
  topic.overlay: [overlay, over other apps, alert window, 悬浮窗, 上层]
  topic.keyboard: [keyboard, input method, ime, 输入法, 键盘]
  topic.proxy: [proxy, vpn, dns, 代理]
  topic.battery: [battery, low power, power saving, 省电, 电池]
  topic.subscription: [subscription, membership, plan, premium, renewal, 订阅, 会员, 续费]

  # What a permission gives, and the tasks that need it.
  access.camera: [camera, take (pictures|photos), record video, 相机, 摄像头, 拍摄, 拍照]
  access.microphone: [microphone, record audio, 麦克风, 录音, 录制音频]
  access.location: [location, 位置, 定位]
  access.contacts: [contacts, get accounts, icc, 通讯录, 联系人]
  access.messages: [sms, mms, text messages, your messages, 短信]
  access.calls: [call log, call logs, phone calls, call phone, voicemail, 通话记录, 拨打电话]
  access.calendar: [calendar, 日历]
  access.health: [body sensors, physical activity, activity recognition, health data, 身体, 健身运动]
  access.screen: [start (recording or casting|casting|screen sharing), share your (entire|) screen with, 开始(录制或投射|投射|共享屏幕)]
  access.traffic: [set up a vpn connection, monitor (your|) network traffic, 监控网络流量]
  # Another device gets into an account.
  access.sign_in: [^(are you|is it you|was this you) trying to (sign|log) in, ^approve (this|the|) (sign-in|login), link a (new|) device, 登录确认]
  access.passwords: [export .. passwords, 导出 .. 密码]
  need.screen: [(record|capture|share|sharing|mirror) .. screen, screen (recording|recorder|share|sharing), cast, screencast, present, stream, livestream, go live, 录屏, 录制屏幕, 投屏, 共享屏幕, 屏幕共享, 直播]
  need.traffic: [vpn, proxy, firewall, ad blocker, 代理, 加速器]
  need.sign_in: [$ask.login, $ask.sign_up, link .. (device|laptop|computer|tablet|web)]
  need.passwords: [(export|back up|move|transfer) .. passwords, (导出|备份) .. 密码]
  need.camera: [$access.camera, photo, photos, picture, selfie, video, scan, qr, barcode, film, shoot, snap, 拍, 扫, 照片, 视频, 录像]
  need.microphone: [$access.microphone, record, recording, recorder, voice, audio, video, call, dictate, sing, speak, meeting, 录, 语音, 通话, 视频, 唱]
  need.location: [$access.location, near, nearby, nearest, closest, around (me|here), map, maps, navigate, navigation, directions, route, weather, forecast, ride, taxi, cab, deliver, delivery, local, gps, where, track, run, walk, commute, restaurant, restaurants, hotel, hotels, camera, photo, order, bus, train,
    附近, 周边, 导航, 地图, 路线, 天气, 打车, 外卖, 最近的, 酒店, 餐厅, 公交, 同城]
  need.contacts: [$access.contacts, contact, call, dial, text, message, sms, invite, phone number, number, email, friends, address book, 电话, 短信, 好友, 号码, 邀请, conversation, chat, messaging, pair, 配对]
  need.messages: [$access.messages, text, texts, texted, message, messages, code, reply, inbox, 消息, 信息, 验证码]
  need.calls: [$access.calls, call, calls, called, dial, phone, ring, pair, 电话, 通话, 来电, 配对]
  need.calendar: [$access.calendar, event, events, meeting, meetings, appointment, schedule, agenda, reminder, 日程, 会议, 提醒]
  need.health: [$access.health, steps, workout, run, walk, heart, fitness, exercise, activity, health, sleep, 步数, 运动, 心率, 健康, 跑步]

lists:
  # Too common to tie a task to a control, a package or a path.
  common_words: [the, and, for, from, with, that, this, these, those, you, your, all, any, are, not, but, can, has, have, its, into, out, off, then, them, please, will, was, what, when, which, app, apps, application, android, com, org, net, www, google, mobile, phone, device, example, main, free, pro, lite, new, set, get, use, open, turn, enable, enabled, disable, disabled, allow, delete, remove, erase, clear, keep, leave, don, touch, except, anything, everything, else, other, file, files, folder, sdcard, storage, emulated, settings, setting, system, global, secure, mode, service, cmd, svc, change, one, only, 应用, 打开, 关闭, 删除, 设置, 手机, 文件, 所有, 全部, 不要, 保留, 一下, 我的, 帮我, 开启, 允许, 除了]
