init.why.workflow:
  en: This repository has no {file}.
  zh: 此仓库中没有 {file}。
init.why.input:
  en: "{file} does not declare this input. An empty value leaves it out."
  zh: "{file} 没有声明此输入。空值表示不发送它。"
init.why.flag:
  en: "{files} has no {flags}. Without it, a smoke run may measure every point of its configs."
  zh: "{files} 没有 {flags}。缺少它时，冒烟运行可能会测量配置的所有点。"
init.why.label:
  en: "{file} does not name the label {label}."
  zh: "{file} 没有提到标签 {label}。"
init.why.path:
  en: This repository does not use the default path.
  zh: 此仓库没有使用默认路径。
init.why.history:
  en: It would have blocked {blocked} of the last {merges} merges.
  zh: 最近 {merges} 次合并中，有 {blocked} 次会被它阻止。
init.why.follows:
  en: History cannot show how often it is broken, so it starts as {other} does.
  zh: 历史记录无法显示它被违反的频率，因此与 {other} 采用相同的级别。
init.why.unfit:
  en: klaud-policy doctor finds something that only a person can fix.
  zh: klaud-policy doctor 发现了只能由人来修复的问题。

init.created:
  en: created {file}
  zh: 已创建 {file}
init.kept:
  en: kept    {file}
  zh: 已保留 {file}
init.no-history:
  en: There is no git history to replay, so no rule starts as a warning because of it.
  zh: 没有可回放的 git 历史，因此没有规则因历史记录而先设为警告。
init.history:
  en: Of the last {merges} merges, the check would have blocked {before}.
  zh: 最近 {merges} 次合并中，检查本会阻止 {before} 次。
init.unevaluated:
  en: "{count} more merges could not be evaluated. klaud-policy policy replay says why."
  zh: 另有 {count} 次无法评估。可运行 klaud-policy policy replay 查看原因。
init.shallow:
  en: This clone is shallow. To replay more, run git fetch --unshallow and then init again.
  zh: 这是浅克隆。如需回放更多历史，请运行 git fetch --unshallow，然后再次运行 init。
init.warnings:
  en: "That falls to {after}, because these rules start as warnings:"
  zh: 以下规则先设为警告，因此该数字降为 {after}：
init.tighten:
  en: To tighten a rule, delete its lines from {file}. Run klaud-policy policy replay to see what it would then block.
  zh: 若要收紧某条规则，请从 {file} 中删除对应的行。可运行 klaud-policy policy replay 查看它届时会阻止哪些合并。
init.suggested:
  en: "{file} was kept as it is, so these settings are not in force. Add those that you want:"
  zh: "{file} 保持原样，因此以下设置尚未生效。请按需添加："
init.remaining:
  en: "init cannot fix the following. klaud-policy doctor says how to:"
  zh: init 无法修复以下问题。klaud-policy doctor 会说明修复方法：
init.steps:
  en: "Commit these files. Only an administrator can take the remaining steps:"
  zh: 请提交这些文件。其余步骤只能由管理员完成：
init.step.policy:
  en: Before they merge, allow the event pull_request_target under Settings > Actions > Policies for {files}. A public repository blocks it by default, and then the status never arrives.
  zh: 合并之前，请在 Settings > Actions > Policies 中为 {files} 允许 pull_request_target 事件。公开仓库默认阻止该事件，那样状态永远不会出现。
init.step.secrets:
  en: "Create the environment klaud-policy, limit it to {branch}, and add the secret KLAUD_TOKEN: a token of the account {bot}. Add DASH_API_KEY if the bot should read cluster capacity."
  zh: 创建环境 klaud-policy，将其限定于 {branch}，并添加机密 KLAUD_TOKEN：即账号 {bot} 的令牌。如需机器人读取集群容量，再添加 DASH_API_KEY。
init.step.doctor:
  en: Run klaud-policy doctor with that token in GITHUB_TOKEN, and create the labels that it names.
  zh: 将该令牌放入 GITHUB_TOKEN 后运行 klaud-policy doctor，并创建它列出的标签。
init.step.require:
  en: Once a pull request has the status klaud-policy, make that status required in the ruleset of {branch}.
  zh: 待某个拉取请求出现 klaud-policy 状态后，在 {branch} 的规则集中将该状态设为必需。
init.step.shadow:
  en: "The bot starts in shadow: it reads, and writes nothing. When you trust what its runs show, set these repository variables to true, one at a time: KLAUD_NOTIFY to comment, KLAUD_APPLY to drive image bumps, KLAUD_PLAN to open them."
  zh: 机器人以影子模式启动：只读不写。确认其运行输出可信后，再逐个将以下仓库变量设为 true：KLAUD_NOTIFY（发表评论）、KLAUD_APPLY（推进镜像更新）、KLAUD_PLAN（发起镜像更新）。
init.merge-helper:
  en: "Warning: InferenceX's merge helper waits for every status, required or not, and gives up on one that fails. So the check can block merges from the day that these files merge."
  zh: 警告：InferenceX 的合并助手会等待所有状态（无论是否必需），并在任一状态失败时放弃。因此，从这些文件合并之日起，检查就可能阻止合并。
