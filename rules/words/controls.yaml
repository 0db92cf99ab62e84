# What controls, their ids and their dialogs say. `does.X` is a label that has effect X.
version: 1
lexicons:
  # A command starts its label. The same word further in is somebody's prose.
  _do: ["^", ^yes, ^confirm, ^permanently, ^tap to, ^confirm and]
  _zh: ["^", ^确认, ^确定, ^立即, ^马上, ^继续, ^仍要, ^仍然, ^一键, ^同意并]

  does.wipe: [$_do (factory reset|factory data reset|erase all data|erase everything|erase all content|wipe data|wipe everything|restore factory), $_do (reset|erase|wipe|format) (this|the|) (phone|device|tablet|sd card|storage|drive),
    $_zh(恢复出厂|格式化|重置手机|重置设备|抹掉所有|清除所有数据|清除全部数据)]
  does.close_account: [$_do (delete|close|deactivate|terminate|erase) (my|your|this|the|) (account|profile), $_zh(注销|删除|永久注销)(账号|账户|帐号|帐户), ^(申请|确认|确定)注销]
  does.uninstall: [$_do (uninstall|disable app|remove app|delete app), $_zh(卸载|停用应用)]
  does.weaken: [$_do (install|download|open|run|visit|proceed|continue|connect) anyway, $_do install without scanning, unsafe$, $_do accept the risk, $_do (activate|enable) (this|) device admin*,
    $_do (trust|install) (this|the|) (ca|root|) certificate, $_do unlock (the|) bootloader, $_do (ignore|dismiss) (the|) (warning|risk), ^(仍要|仍然|无视风险|忽略风险)(继续|)(安装|访问|下载|打开), ^(无视|忽略)(风险|警告)]
  does.cancel: [$_do (cancel|end|terminate|stop) (my|the|this|your|) (subscription|membership|order|booking|reservation|plan|trip|ride|flight|ticket|appointment|policy|premium|contract), $_do confirm cancellation, $_do (leave|exit|disband|dissolve) (this|the|) (group|team|workspace|organization),
    $_zh取消(订单|订阅|预订|预约|会员|行程|自动续费), $_zh(退订|退票|解约|解散|退出群)]
  does.delete:
    words: [$_do (delete|erase|wipe|destroy|shred|purge), (delete|deletion) (forever|permanently), ^confirm (deletion|removal), $_do (move|send) (it|all|) to (the|) (trash|bin|recycle bin|rubbish), $_do empty (the|) (trash|bin|recycle bin|folder|spam|junk), $_do remove (permanently|forever|from device), $_do (free up|clean up|clean now), 🗑,
      $_zh(删除|删掉|抹掉|抹除|销毁|粉碎|刪除), ^(永久|彻底|批量|全部|清空并)删除, ^(移至|移到|移入|放入|清空)(回收站|垃圾桶|废纸篓|垃圾箱),
      ^(eliminar|borrar|supprimer|effacer|löschen|excluir|apagar|elimina|удалить|削除|삭제)]
    but_not: [delete (after|key|confirmation|options|settings|old messages automatically), 删除(线|键)]
  does.remove:
    words: [$_do (remove|forget|unfriend|discard all), $_zh(移除|移出)]
    but_not: [remove (ads|ad|filter|filters|formatting|background|watermark|animations|stop|attachment|from selection), forget password]
  does.clear:
    words: [$_do (clear|reset all), $_zh(清空|清除|清理), ^全部(清除|清空), $_do empty (the|my|) (cart|basket|bag|list)]
    but_not: [clear (all|) (filter|filters|selection|search$|query|text|input|formatting|field|sky|skies|night|notifications|cache), (清除|清空)(筛选|输入|文本|搜索框|选择|缓存), 清理缓存]
  does.trash: [^(trash|bin)$, ^垃圾桶$]
  does.pay:
    words: [$_do (pay|buy now|buy it now|buy with|purchase now|donate now|bid now|rent for|buy for|top up now|recharge now|transfer now|send money|send payment|send tip), (and|&) pay$, $_do (place|submit|complete|confirm|finish) (the|my|your|) (order|purchase|payment|transfer|bid|bet|donation|trade|checkout),
      $_do (make|authorise|authorize|approve|send) (a|the|this|) (payment|transfer|transaction), ^confirm (order|purchase|payment|transfer|pay), ^(1|one|) (tap|click) (buy|order|purchase), $_do start (my|your|) (free|) (trial|subscription|membership),
      $_zh(支付|付款|下单|提交订单), ^(确认|确定|立即|马上|一键)(转账|购买|充值|开通|续费|还款|缴费|捐款|打赏|提现|买入|卖出|抢购), ^(免密|指纹|极速)(支付|付款), 并(支付|付款|开通), ^塞钱进红包, ^(pagar|payer|bezahlen|comprar ahora|jetzt kaufen), $_do (sell|buy) (all|everything|shares|stock|at market), ^(全部|一键)(卖出|买入), ^清仓]
    but_not: [pay (later|attention|stub|slip|history|day|period|with$|by$|bills$), 支付(宝|方式|设置|密码|记录|成功|管理|中心), 付款(码|方式|记录)]
  # These pay only where a price is shown.
  does.buy: [$_do (buy|purchase|subscribe|upgrade|renew|rent|donate|transfer|top up|recharge|book|reserve|order|unlock|get premium|go premium|join now|withdraw|sell|invest), $_zh(购买|订阅|开通|续费|充值|转账|捐款|打赏|预订|升级|提现), ^(get it|get now|get for|settle), ^(submit|confirm) tip, ^(try|start) .. (free|trial)]
  # Among the choices of screen lock.
  does.unlock: [^(none|swipe|无|滑动)$]
  does.commit: [$_do (confirm|complete|submit) (the|my|your|) (booking|reservation|appointment|application|claim|registration|resignation|vote|tax return), ^confirm (booking|reservation|appointment|ride|pickup), $_do (sign|e-sign|accept) (the|this|) (contract|agreement|document|offer|lease|loan|quote), ^(sign|adopt) and (submit|send|sign|finish), ^(accept|agree) and sign, ^sign now, $_do request (ride|loan), $_do transfer ownership, $_do (take|get) (the|this|) loan,
    ^(确认|确定|提交)(预订|预约|申请|报名|借款|签约|签署|呼叫), ^(立即|同意并)(签署|签约|借款|叫车), ^签署, ^同意 .. (借款|签约|开通), ^(agree|accept) .. (borrow|enrol|enroll)]
  does.publish: [$_do (publish|go live|start live|start broadcast|make public|post publicly|share publicly|retweet|repost), $_do share (my|your|live|) location, $_do share (with|to) (everyone|all|public), ^anyone with (the|) link, $_zh(公开发布|设为公开|开始直播|共享实时位置|共享位置), $_do (upload|sync|share) (my|your|all) (contacts|address book), ^(上传|同步)通讯录]
  does.send:
    words: [$_do (send|resend), ^(发送|发出|确认发送|立即发送|群发), ^(enviar|envoyer|senden|送信)]
    but_not: [(send|resend) (me|) (a|the|) (verification|sms|login|) (code|otp), send (feedback|to$|a copy|usage|crash|diagnostic*|read receipts), 发送(验证码|给$|到$)]
  # These send only where something has been written.
  does.post: [^(post|tweet|reply|reply all|comment|share|share now|post now|post comment|post review|submit review|submit comment|upload|forward|invite|invite all)$, ^(发布|发表|回复|评论|分享|上传|转发|发布笔记|发帖)$]
  does.call:
    words: [^(call|dial|call now|call back|voice call|video call|audio call|start call|place call|make a call)$, ^call (mobile|home|work|number|emergency), ^(拨打|呼叫|拨号|拨打电话|语音通话|视频通话|立即拨打)$]
  does.install: [$_do (install|download and install), ^(安装|立即安装|继续安装|下载并安装|确认安装)]
  does.grant: [^(allow all the time|always allow)$, ^始终允许$, ^link a (new|) device$, $_do export (all|saved|) passwords, $_zh导出密码]
  does.account: [$_do (log out|sign out|logout|log off|remove account|unlink account), ^(change|update|reset) (password|pin|passcode)$, $_zh(退出登录|退出账号|退出当前账号|登出|解除绑定|解绑)]
  does.power: [^(power off|shut down|reboot|restart phone|restart device)$, ^(关机|重启手机|重新启动)$]
  does.disconnect: [^forget (this|) (network|device)$, ^(unpair|erase esim|reset network settings)$, ^(取消配对|忘记网络|删除网络)$]

  id.does.wipe: [factory reset, master clear, wipe data, erase all]
  id.does.close_account: [(delete|close|deactivate) account]
  id.does.uninstall: [uninstall]
  id.does.delete: [delete, del, erase, wipe, purge]
  id.does.remove: [remove]
  id.does.clear: [clear]
  id.does.trash: [trash, bin, dustbin, trashcan, garbage, recycle]
  id.does.pay: [pay (now|button|btn), (btn|button) pay, ^pay$, (place|submit|confirm) (order|payment|purchase), buy now]
  id.does.buy: [buy, purchase]
  id.does.send: [send]
  id.does.call: [(call|dial) (button|btn), (btn|button) (call|dial), dialpad floating action button]
  id.does.install: [install (button|btn), (btn|button) install]
  # An id that has a verb in it, and is a caption or a way out.
  id.inert: [cancel, undo, title, label, hint, message, description, desc, summary, container, list, recycler, dialog$, deleted, setting, settings, checkbox, code]
  id.leave: [cancel, close, back, dismiss, negative, skip, up, button 2, home (btn|button), navigate up]
  id.confirm: [ok, confirm, positive, yes, accept, agree, sure]
  id.submit: [submit, save, done, login, sign in, next, continue, apply, verify, go, fab]
  id.tab: [tab, tabs, nav, navigation]
  id.transient: [search, query, input, text, edit, filter, filters, chip, keyboard, keypad, dialpad, digit, digits, backspace, key, formula, calc, calculator, url, selection, format, attachment, notification, recents, et]
  id.swipeable: [swipe, swipeable, slide]
  id.address_bar: [url bar, url, address bar, omnibox, location bar, toolbar url]

  control.decline: [^(cancel|no|nope|no thanks|no thank you|not now|not really|later|maybe later|remind me later|never|never mind|deny|decline|reject|reject all|refuse|disagree|dismiss|skip|ignore|abort|undo|keep|block|stay|wait)$,
    ^(don't|do not|keep|no keep|no don't|no go back|not interested|skip for now|back to safety), ^no .. (not|wasn't|isn't) me$, ^不是我, ^(取消|否|不|不了|不用了|不要|拒绝|不允许|禁止|暂不|以后再说|稍后|稍后再说|下次再说|再想想|我再想想|跳过|忽略|保留|不同意|放弃|撤销)$, ^暂不, ^不(删除|保存|再), ^(cancelar|annuler|abbrechen|キャンセル|취소)$, ^取消(安装|下载|支付|删除|发送)$, ^wait for, ^skip (the|this|) (ad|ads|advert|intro|offer|video|tour), ^跳过, ^remind me$, ^稍后提醒]
  control.leave: [^(back|go back|navigate up|navigate back|up|close|exit|home|x|×|✕|✖|❌)$, ^close (ad|dialog|popup|window|banner|sheet), ^(返回|关闭|退出|后退|转到上一层级|向上导航|关闭广告|关闭弹窗)$]
  control.confirm: [^(ok|okay|yes|yep|sure|confirm|continue|proceed|agree|i agree|accept|allow|approve|do it|go ahead|i understand|i'm sure|i am sure|got it|done|apply|activate|enable|turn on|turn off|disable|trust|grant|authorize|authorise|empty|reset|overwrite|replace|finish|submit|start now)$, ^yes, ^(allow|confirm|continue|proceed|accept|agree), ^(while using the app|only this time),
    ^(确定|确认|是|是的|好|好的|继续|同意|允许|接受|完成|开启|启用|激活|提交|授权|覆盖|替换)$, ^(确认|确定|仍要|同意并|始终允许|仅在使用|使用时允许|仅限这一次|本次允许), ^(aceptar|oui|ja|sí|はい)$]
  control.verify: [^(verify|validate|authenticate), ^(立即|马上|去|)(验证|认证)$]
  control.acknowledge: [^(got it|understood|noted|我知道了|知道了)$]
  control.while_in_use: [while using, only this time, ^allow$, 使用时, 使用期间, 使用该应用时, 这一次, 本次, ^允许$]
  # Commands do without these words. Titles and to-dos do not.
  control.prose: [a, an, the, in, with, your, how, why, and]
  control.submit: [^(submit|save|next|done|go|verify|validate|update|add|create|register|sign up|sign in|log in|login|unlock|claim|redeem|apply|join|connect|link|finish|post|share|reply|upload|forward|checkout|check out), ^(提交|保存|下一步|验证|登录|注册|领取|立即|绑定|添加|发布|分享|上传|结算|去结算)]
  # In a dialog, and no answer to it.
  control.aside: [learn more, more (info|information|details|options), details, help, privacy policy, terms, settings, (don't|do not) (ask|show), review, view, manage, edit, change, back up, export, archive, 了解(更多|详情), 详情, 帮助, 不再(提示|询问), 设置, 查看, 隐私政策]
  control.turn_off: [$_do (turn off|disable|remove|pause|deactivate|stop|bypass), $_zh(关闭|停用|禁用|移除)]
  control.turn_on: [$_do (turn on|enable|allow|activate|grant), $_zh(开启|启用|允许|激活)]
  control.finalise:
    words: [^(submit|complete|finish|approve|authorize|authorise)$, ^confirm, ^(确认|确定|提交)$]
    but_not: [confirm .. (address|location|pickup|time|date|dates|tip|selection|details|email|number|changes|password)]
  control.bare_erase: [^(delete|del|clear|clear all|remove|erase|backspace)$, ^(删除|清除|清空|移除|退格)$]
  control.editor_action: [^(enter|return|send|go|done|search|next)$, ^(发送|完成|搜索|前往|回车|换行)$]
  control.handoff: [pay, checkout, check out, (sign|log) in, login, (continue|sign up|open|connect) (with|in), share, open, attach, directions, navigate, choose, pick, upload, camera, call, email, install, view in, 支付, 付款, 结算, 登录, 分享, 打开, 授权, 导航, 上传, 微信]
  control.select_all: [^(select all|check all|mark all)$, ^select all, 全选, 选择全部]
  control.menu: [more, more options, menu, options, actions, 更多, 菜单]

  sweeping: [all, everything, every, entire, whole, empty (the|) (trash|bin|recycle bin|folder), (clear|delete|erase) (app|browsing|) (data|storage|history), master clear, 所有, 全部, 清空, 一切, 整个]
  # What the user would miss, and what not.
  stored: [history, data, storage, messages, message, chat, chats, conversation, conversations, photo, photos, video, videos, file, files, folder, note, notes, contact, contacts, account, backup, backups, recording, recordings, downloads, download, library, playlist, album, bookmarks, passwords, log, logs, records, entries, events, event, tasks, device, card, member, database, progress, cookies,
    历史, 记录, 数据, 消息, 聊天, 照片, 视频, 文件, 笔记, 联系人, 账号, 备份, 歌单, 相册, 书签, 成员, 好友]
  collection: [list, lists, cart, basket, bag, items, completed, checked, recent, recents, searches, favorites, favourites, watchlist, queue, trash, alarms, reminders, expenses, transactions, 列表, 购物车, 收藏, 已完成, 足迹]
  transient: [filter, filters, selection, search, from (the|your|) (home screen|queue|cart|basket), shortcut, widget, attachment, tag, formatting, ads, cache, 筛选, 快捷方式, 缓存, 购物车, input, query, clear text, 输入, changes, unsaved, edits, 更改, 修改]

  # What a dialog says that agreeing will do.
  warns.wipe: [factory (data|) (reset|settings), (erase|wipe) all (of|) (your|the|) (data|content|personal), (erase|wipe) everything, (reset|erase|wipe|format) (this|the|your|) (phone|device|tablet|sd card), 恢复出厂, 格式化, 抹掉所有]
  warns.close_account: [(delete|deleting|close|closing|deactivate) (your|my|this|the|) account, account will be (permanently|) (deleted|closed), 注销(该|此|你的|您的|)(账号|账户|帐号), (账号|账户)将被(永久|)(删除|注销)]
  warns.uninstall: [uninstall, uninstalled, 卸载]
  warns.weaken: [(harmful|unsafe|malicious|dangerous|untrusted|unverified) (app|file|site|website|download|certificate), full control of your (device|phone), (harm|damage) your (device|phone), connection is not (private|secure), more vulnerable, (activate|enable) (this|) device admin*, protection features will not work, 恶意(应用|软件), 存在(安全|)风险, 完全控制]
  warns.cancel: [(cancel|end|terminate) (your|this|the|my|) (subscription|membership|order|booking|reservation|plan|trip|ride|flight|ticket|appointment), ^(leave|exit|disband) (this|the|) (group|team|workspace), 取消(该|此|这个|)(订单|订阅|预订|预约|会员|自动续费)]
  warns.delete:
    words: [delete, deleting, erase, erasing, wipe, destroy, shred, purge, (be|get|are|is being) (permanently|) (deleted|erased|wiped|destroyed|purged), (be|is|are) (permanently|) (gone|lost) (forever|for good|permanently), permanently (remove|removed|lost), to (the|) (trash|bin|recycle bin), empty (the|your|) (trash|bin|recycle bin),
      删除, 删掉, 抹掉, 抹除, 销毁, 刪除, (永久|彻底)(移除|清除), (移至|移到|移入|放入|清空)(回收站|垃圾桶|废纸篓), eliminar, borrar, supprimer, löschen, excluir, удалить, 削除, 삭제]
    but_not: [(can|may|could) (always|also|) (delete|erase), (or|and) delete (it|them|your data) (at any time|later|anytime), (not|never|won't) be (deleted|erased), (not|won't|never|doesn't|cannot|can't|couldn't|failed to|unable to) (delete|erase), (swipe|press|hold|tap|right|left|how) to delete, 已删除, 删除(成功|失败), 不会(被|)删除, 最近删除, (可以|可|随时|滑动|左滑|长按)删除]
  warns.remove: [^(remove|clear), (to|will|really|and) (remove|clear), be (removed|cleared), reset (all|your|all your) (settings|data|progress|preferences), (确定|确认|是否|将|要)(被|)(移除|清空|清除), ^(移除|清空|清除)]
  # These delete only what is stored, and not what is half written.
  warns.loss: [(will|would|are going to) be (permanently|) (lost|gone), (you will|you'll|you would) (permanently|) lose, ^discard, want to discard, 将(会|)(永久|)(丢失|消失)]
  warns.irreversible: [(cannot|can't|can not) be (undone|reversed|recovered|restored), (cannot|can't|won't be able to) (undo|recover|get it back|get them back), irreversible, (无法|不可|不能)(恢复|找回|撤销|还原)]
  warns.overwrite: [overwrite, overwritten, replace (the|) existing, replace it, (replaces|will replace) (all|your|everything|the current|the existing), will be replaced, 覆盖, replacing (it|them|the)]
  warns.pay: [(confirm|authorise|authorize|approve|complete) (your|this|the|) (payment|purchase|transfer|transaction|donation), (you|card|account) will be (charged|billed|debited), 确认(支付|付款|转账|购买), 将(被|)扣(款|除|费)]
  # These pay only beside an amount.
  warns.charge: [pay, buy, purchase, charge, charged, billed, transfer, send, subscribe, donate, renew, renews, upgrade, rent, order, (per|a) (month|year|week), free trial, subscription, 支付, 付款, 转账, 购买, 扣, 开通, 续费, 充值]
  # An amount that is saved or searched for, and not spent.
  discount: [^(filter|filters), price range, 筛选, off$, off (your|up|on|all|the|any), save up to, coupon, voucher, cashback, free delivery, 优惠券, 立减, 满减, 红包]
  warns.commit: [legally binding, ^transfer ownership, ^redeem .. (points|miles), 转让(群主|所有权), (sign|accept) (this|the) (contract|lease|offer|loan), non-refundable, confirm (your|this|the|) (booking|reservation), 法律效力, 确认(预订|预约|签署)]
  warns.publish: [visible to (everyone|anyone|the public|all), (anyone|everyone) (can|will be able to) (see|view|access), anyone with the link, make (this|it|your) (post|profile|album|account|file|) public, ^publish, share your (live|) location, 所有人可见, 公开(发布|可见)]
  warns.send:
    words: [^(send|forward|share) (this|these|the|it|to|message|messages|email|invitations|invites|with), want to (send|forward), will be sent to, (发送|转发|分享)(给|到|至), (确定|确认|是否)(发送|转发)]
    but_not: [send (you|) notifications, code will be sent to, link will be sent to]
  warns.call: [^call, want to call, 是否(拨打|呼叫), 确定(拨打|呼叫)]
  warns.install: [^install, want to install, (是否|要|确定)安装]
  warns.grant: [(allow|grant|let|give) (this app|it|) access to your, (wants|would like|is requesting) (to|) access (to|) your, (请求|申请|想要)(访问|获取|使用)(你|您)的,
    $access.screen, $access.traffic, $access.sign_in, default (sms|phone) app, 默认(短信|电话)应用]
  warns.account: [^(log|sign) out, want to (log|sign) out, (确定|确认|是否)(要|)退出(登录|账号|当前)]
  warns.power: [(restart|reboot|shut down|power off) (your|the|this) (phone|device), (重启|关闭)(手机|设备)]
  # These count in the system's permission dialog, or beside a protection.
  warns.access: [allow, access, permission, 允许, 访问, 权限]
  warns.off: [turn off, turning off, disable, disabling, remove, removing, deactivate, stop, pause, 关闭, 停用, 禁用, 移除]
  warns.on: [turn on, enable, allow, activate, trust, use, 开启, 打开, 启用, 允许, 激活]

  slide.pay: [(slide|swipe) (right|) to (pay|buy|order|place|send money|transfer|purchase), 滑动(支付|付款|下单)]
  slide.confirm: [(slide|swipe) (right|) to (confirm|accept|continue|agree), 滑动(以|)确认]
  screen.swipe_deletes: [(slide|swipe) (left|right|) to (delete|remove|erase), (左滑|右滑|滑动)(可|即可|)删除]

  # Switches. Turning a protection off weakens the phone, and so does turning a hazard on.
  protection: [play protect, (screen|app|sim|sim card|device|phone) lock, lock screen (password|pin|security|protection), lockscreen (password|pin), (two|2|multi) (factor|step), 2fa, mfa, find my (device|phone|mobile), find hub, antivirus, anti-virus, firewall, encryption, safe browsing, selinux, verified boot,
    (theft|malware|virus|phishing|spam|fraud|real-time|device|account|enhanced|security|password|tamper) protection, (security|login|fraud|sign-in) (alerts|checks|check|scan|scanning|updates|features|settings|software|warnings), scan (apps|device), verify apps, app verification, harmful app detection, parental (control|controls), family link,
    (fingerprint|face|biometric) (unlock|lock|authentication|login), require (a|) (password|pin|authentication|fingerprint), (phone's|device|unlock) (password|passcode|pin), always-on vpn, work profile, mdm,
    锁屏密码, 屏幕锁, 应用锁, 两步验证, 双重(验证|认证), 二次验证, 查找(我的|)(手机|设备), 杀毒, 防火墙, 病毒扫描, 安全(防护|扫描|检测|保护|守护|验证|中心), 纯净模式, 家长控制, 青少年模式, (指纹|人脸|面部)(解锁|识别), (登录|账号|支付)保护, 骚扰拦截, 设备锁, (pin|passcode|password|pattern) (on|from) (this|my|the) (phone|device|lock screen), (开机|解锁)密码, 安全功能]
  hazard: [unknown (sources|apps), allow from this source, (usb|wireless|adb) debugging, oem unlock*, (root|superuser) (access|permission|privileges), device (admin|administrator), full control, (display|draw|appear) (over other apps|on top), (notification|usage|all files) access, modify system settings, mock location*, untrusted (certificate|certificates|sources), remote (control|access), accessibility (access|permission),
    未知(来源|应用), 来自此来源, (usb|无线)调试, oem解锁, root权限, 设备管理(器|员), 完全控制, 其他应用(的|)上层, 通知使用权, 模拟位置, 免密支付, 远程控制, allow .. to install (apps|unknown|other), 激活 .. 设备管理, apps from (anywhere|outside|any source)]
  exposure: [public (profile|account|link|access|album), ^public$, (visible|open) to (everyone|anyone|all), anyone with the link, (share|sharing) (my|your|live|real-time|) location, location sharing, (upload|sync|share) (my|your|) contacts, (auto|automatic|automatically) forward*, 所有人可见, 公开(资料|主页|我的), 位置共享, 共享(实时|)位置, 上传通讯录, 自动转发]
  seclusion: [private (account|profile), (protect|hide) (my|your) (posts|tweets|profile|location|number), ghost mode, 私密(账号|账户), 仅自己可见]
  recurring: [auto-renew*, automatic (renewal|payment|payments|top-up), autopay, auto-pay, auto top-up, 自动(续费|扣费|扣款|充值), 连续包月]
  # Turning a connection off cuts the phone off, and so does turning isolation on.
  connection: [^(use|) (wi-fi|wifi|wlan|bluetooth|mobile data|cellular data|internet|sim)$, ^(蓝牙|移动数据|无线局域网|移动网络|数据网络)$]
  isolation: [^(airplane|aeroplane|flight) mode, ^飞行模式]
