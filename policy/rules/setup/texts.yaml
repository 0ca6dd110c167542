setup.no-check:
  en: No workflow sets the status klaud-policy.
  zh: 没有工作流设置 klaud-policy 状态。
setup.no-check.help:
  en: run klaud-policy init --action OWNER/NAME@COMMIT; if klaud-policy-check.yml exists, move it away first
  zh: 请运行 klaud-policy init --action OWNER/NAME@COMMIT；如果 klaud-policy-check.yml 已存在，请先将其移走
setup.trigger:
  en: The check does not run on {event}, so a required status would not always arrive.
  zh: 检查不会在 {event} 事件上运行，因此必需状态不一定会出现。
setup.trigger.help:
  en: add {event} to the workflow's events
  zh: 请将 {event} 加入该工作流的事件
setup.trigger-types:
  en: "The status is not renewed after these events of a pull request: {types}."
  zh: 拉取请求发生以下事件后，状态不会更新：{types}。
setup.trigger-types.help:
  en: add them to the types of pull_request_target
  zh: 请将它们加入 pull_request_target 的 types
setup.trigger-paths:
  en: A pull request that this filter leaves out never gets a status.
  zh: 被此过滤条件排除的拉取请求永远不会得到状态。
setup.trigger-paths.help:
  en: remove the filter
  zh: 请删除该过滤条件
setup.workflow-moved:
  en: The workflow {name} does not exist, but {other} looks like it.
  zh: 工作流 {name} 不存在，但 {other} 看起来就是它。
setup.workflow-moved.help:
  en: set {setting} to {other} in .klaud-policy/settings.yaml
  zh: 请在 .klaud-policy/settings.yaml 中将 {setting} 设为 {other}
setup.workflow-absent:
  en: The workflow {name}, which {setting} names, does not exist.
  zh: "{setting} 指定的工作流 {name} 不存在。"
setup.workflow-absent.help:
  en: add it, or set {setting} to its file's name in .klaud-policy/settings.yaml
  zh: 请添加该工作流，或在 .klaud-policy/settings.yaml 中将 {setting} 设为其文件名
setup.not-awaited:
  en: This workflow does not start when a run of {other} ends. That workflow is called "{name}".
  zh: '{other} 的运行结束时，此工作流不会启动。那个工作流的名称是 "{name}"。'
setup.not-awaited.help:
  en: list {filter} under workflow_run.workflows, with the type completed
  zh: 请将 {filter} 列入 workflow_run.workflows，并包含类型 completed
setup.unknown-name:
  en: No workflow is called "{name}".
  zh: 没有名为 "{name}" 的工作流。
setup.unknown-name.help:
  en: write the workflow's present name, or remove this one
  zh: 请改为该工作流现在的名称，或删除此项
setup.disabled:
  en: This workflow is disabled on GitHub ({state}).
  zh: 此工作流在 GitHub 上已被禁用（{state}）。
setup.disabled.help:
  en: "run: gh workflow enable {name}"
  zh: 请运行：gh workflow enable {name}
setup.job-permission:
  en: "The job {job} lacks the permission {scope}: {level}."
  zh: "作业 {job} 缺少权限 {scope}: {level}。"
setup.job-permission.help:
  en: 'add "{scope}: {level}" to its permissions'
  zh: '请将 "{scope}: {level}" 加入其 permissions'
setup.no-action:
  en: The repository has no action at {action}.
  zh: 仓库中的 {action} 处没有 action。
setup.no-action.help:
  en: put a copy of klaud-policy there, or use OWNER/NAME@COMMIT
  zh: 请在该处放置一份 klaud-policy，或改用 OWNER/NAME@COMMIT
setup.cold-cache:
  en: No workflow uses {action} on push. Unless it has a release archive, every check compiles it.
  zh: 没有工作流在 push 时使用 {action}。除非它有发布包，否则每次检查都要重新编译。
setup.cold-cache.help:
  en: use this same action and commit in klaud-policy-cache.yml, which init writes
  zh: 请在 init 写入的 klaud-policy-cache.yml 中使用相同的 action 和提交

setup.no-dispatch:
  en: The bot cannot start this smoke workflow, because it has no workflow_dispatch.
  zh: 此冒烟工作流没有 workflow_dispatch，机器人无法启动它。
setup.no-dispatch.help:
  en: add that event, or set lifecycle.smoke.workflow to another workflow
  zh: 请添加该事件，或将 lifecycle.smoke.workflow 设为其他工作流
setup.unknown-input:
  en: The smoke workflow has no input {input}, so GitHub would refuse every smoke run.
  zh: 冒烟工作流没有输入 {input}，GitHub 会拒绝每一次冒烟运行。
setup.unknown-input.help:
  en: declare it, or set lifecycle.smoke.inputs.{input} to "" in .klaud-policy/settings.yaml
  zh: 请声明该输入，或在 .klaud-policy/settings.yaml 中将 lifecycle.smoke.inputs.{input} 设为 ""
setup.essential-input:
  en: The smoke workflow has no input {input}, and a smoke run cannot do without its value.
  zh: 冒烟工作流没有输入 {input}，而冒烟运行离不开它的值。
setup.essential-input.help:
  en: declare it; or under lifecycle.smoke.inputs, set it to "" and give "{value}" to the input that replaces it
  zh: 请声明该输入；或在 lifecycle.smoke.inputs 中将其设为 ""，并把 "{value}" 交给替代它的输入
setup.required-input:
  en: The smoke workflow requires the input {input}, which the bot does not send.
  zh: 冒烟工作流要求输入 {input}，但机器人不会发送它。
setup.required-input.help:
  en: set lifecycle.smoke.inputs.{input} in .klaud-policy/settings.yaml, or give the input a default
  zh: 请在 .klaud-policy/settings.yaml 中设置 lifecycle.smoke.inputs.{input}，或为该输入提供默认值
setup.unknown-flag:
  en: This program has no flag {flag}, so every smoke run would fail.
  zh: 此程序没有 {flag} 参数，每一次冒烟运行都会失败。
setup.unknown-flag.help:
  en: set lifecycle.smoke.inputs.{input} to "{command}" in .klaud-policy/settings.yaml
  zh: 请在 .klaud-policy/settings.yaml 中将 lifecycle.smoke.inputs.{input} 设为 "{command}"
setup.essential-flag:
  en: This program has no flag {flag}, and a smoke run cannot do without its value.
  zh: 此程序没有 {flag} 参数，而冒烟运行离不开它的值。
setup.essential-flag.help:
  en: write the flag that replaces it in lifecycle.smoke.inputs.{input}
  zh: 请在 lifecycle.smoke.inputs.{input} 中改用替代它的参数
setup.unknown-subcommand:
  en: This program has no subcommand "{verb}", so every smoke run would fail.
  zh: 此程序没有子命令 "{verb}"，每一次冒烟运行都会失败。
setup.unknown-subcommand.help:
  en: "start lifecycle.smoke.inputs.{input} with one of: {known}"
  zh: lifecycle.smoke.inputs.{input} 应以下列之一开头：{known}
setup.run-name:
  en: The title of a smoke run does not show the input {input}, so the bot cannot find its own runs.
  zh: 冒烟运行的标题不含输入 {input}，机器人无法找到自己的运行。
setup.run-name.help:
  en: use inputs.{input} in the workflow's run-name
  zh: 请在该工作流的 run-name 中使用 inputs.{input}

setup.bot-label:
  en: The sweep workflow does not name the label {label}, with which the bot starts a sweep.
  zh: 机器人用标签 {label} 启动 sweep，但 sweep 工作流没有提到该标签。
setup.bot-label.help:
  en: set lifecycle.labels.sweep to {other} in .klaud-policy/settings.yaml
  zh: 请在 .klaud-policy/settings.yaml 中将 lifecycle.labels.sweep 设为 {other}
setup.idle-label:
  en: The check takes {label} for a sweep label, but the sweep workflow does not name it.
  zh: 检查将 {label} 视为 sweep 标签，但 sweep 工作流没有提到它。
setup.idle-label.help:
  en: set labels.primary to the labels that start a sweep in .klaud-policy/settings.yaml
  zh: 请在 .klaud-policy/settings.yaml 中将 labels.primary 设为能启动 sweep 的标签
setup.adopt-label:
  en: This workflow does not react to the label {label}, which lifecycle.labels.adopt names.
  zh: 此工作流不会响应 lifecycle.labels.adopt 指定的标签 {label}。
setup.adopt-label.help:
  en: write that label in the condition of its first job
  zh: 请将该标签写入其第一个作业的条件
setup.no-label:
  en: The repository has no label {label}.
  zh: 仓库中没有标签 {label}。
setup.no-label.help:
  en: 'run: gh label create "{label}" --repo {repository}'
  zh: 请运行：gh label create "{label}" --repo {repository}

setup.masters-moved:
  en: The master files are not where the settings say.
  zh: 主配置文件不在设置所指的位置。
setup.masters-moved.help:
  en: "set repository.masters in .klaud-policy/settings.yaml to these: {files}"
  zh: 请在 .klaud-policy/settings.yaml 中将 repository.masters 设为：{files}
setup.no-masters:
  en: "None of the master files exists: {files}."
  zh: 以下主配置文件均不存在：{files}。
setup.no-masters.help:
  en: run doctor in the benchmark repository, or set repository.project_dir and repository.masters
  zh: 请在基准测试仓库中运行 doctor，或设置 repository.project_dir 和 repository.masters
setup.file-moved:
  en: "{file} does not exist, but {other} does."
  zh: "{file} 不存在，但 {other} 存在。"
setup.file-moved.help:
  en: set {setting} to {other} in .klaud-policy/settings.yaml
  zh: 请在 .klaud-policy/settings.yaml 中将 {setting} 设为 {other}
setup.no-file:
  en: "{file} does not exist."
  zh: "{file} 不存在。"
setup.no-file.help:
  en: add it, or set {setting} to its path in .klaud-policy/settings.yaml
  zh: 请添加该文件，或在 .klaud-policy/settings.yaml 中将 {setting} 设为其路径
setup.drift:
  en: "The schemas do not accept what the repository has (places: {count}): {problem}"
  zh: 模式不接受仓库中已有的写法（共 {count} 处）：{problem}
setup.drift.help:
  en: "if the repository's own validator accepts it, add this line below \"package schema\" in a .cue file in .klaud-policy/: {line}"
  zh: 如果仓库自己的校验器接受它，请在 .klaud-policy/ 下某个 .cue 文件的 "package schema" 之后添加这一行：{line}

setup.account:
  en: The token belongs to the account {account}, but the bot only works as {bot}.
  zh: 令牌属于账号 {account}，但机器人只能以 {bot} 的身份工作。
setup.account.help:
  en: run doctor with the token that is in the secret KLAUD_TOKEN; if this is that token, replace it or set lifecycle.bot
  zh: 请用机密 KLAUD_TOKEN 中的令牌运行 doctor；如果用的就是它，请更换令牌或设置 lifecycle.bot
setup.rejected:
  en: GitHub rejects the token.
  zh: GitHub 拒绝了该令牌。
setup.rejected.help:
  en: "it is mistyped, expired or revoked: create a new one, and put it in GITHUB_TOKEN"
  zh: 令牌输入有误、已过期或已撤销：请新建一个并放入 GITHUB_TOKEN
setup.no-access:
  en: The repository {repository} does not exist, or the token may not see it.
  zh: 仓库 {repository} 不存在，或令牌无权查看它。
setup.no-access.help:
  en: correct --github-repo, or give the token access to the repository
  zh: 请更正 --github-repo，或授予令牌访问该仓库的权限
setup.denied:
  en: The token lacks the permission {permission}.
  zh: 令牌缺少 {permission} 权限。
setup.denied.help:
  en: grant it in the token's settings; docs/operating.md lists all that the bot needs
  zh: 请在令牌设置中授予该权限；docs/operating.md 列出了机器人所需的全部权限
setup.no-push:
  en: The token's account has no write permission for {repository}.
  zh: 令牌所属账号没有 {repository} 的写权限。
setup.no-push.help:
  en: give that account the role Write; the bot pushes branches and starts runs
  zh: 请授予该账号 Write 角色；机器人需要推送分支并启动运行
setup.no-repo-scope:
  en: The token lacks the scope repo, so it has no permission to write.
  zh: 令牌缺少 repo 范围，因此没有写权限。
setup.no-repo-scope.help:
  en: add the scope repo, or public_repo for a public repository, before the bot goes live
  zh: 请在机器人上线前添加 repo 范围；公开仓库可用 public_repo
setup.no-workflow-scope:
  en: The token lacks the scope workflow, so the bot cannot merge a base branch in which a workflow changed.
  zh: 令牌缺少 workflow 范围，因此机器人无法合并修改过工作流的基础分支。
setup.no-workflow-scope.help:
  en: add the scope workflow before the bot goes live
  zh: 请在机器人上线前添加 workflow 范围
setup.not-required:
  en: The status klaud-policy is not required on {branch}, by branch protection or by a ruleset.
  zh: "{branch} 的分支保护和规则集都没有将 klaud-policy 设为必需状态。"
setup.not-required.help:
  en: in the ruleset of that branch, turn on "Require status checks to pass" and add klaud-policy; do not add the job evaluate
  zh: 请在该分支的规则集中开启 "Require status checks to pass" 并添加 klaud-policy；不要添加作业 evaluate

setup.unchecked.offline:
  en: "Not checked, because of --offline: the token's account and permissions, the repository's labels, the state of its workflows and the required status."
  zh: 因使用了 --offline 而未检查：令牌的账号与权限、仓库的标签、工作流的启用状态以及必需状态。
setup.unchecked.offline.help:
  en: run doctor without --offline, with the bot's token in GITHUB_TOKEN
  zh: 请去掉 --offline，并在 GITHUB_TOKEN 中放入机器人的令牌后运行 doctor
setup.unchecked.no-token:
  en: "Not checked, because there is no token: the token's account and permissions, the repository's labels, the state of its workflows and the required status."
  zh: 因没有令牌而未检查：令牌的账号与权限、仓库的标签、工作流的启用状态以及必需状态。
setup.unchecked.no-token.help:
  en: put the bot's token in GITHUB_TOKEN; doctor only reads
  zh: 请将机器人的令牌放入 GITHUB_TOKEN；doctor 只读不写
setup.unchecked.no-repository:
  en: "Not checked, because the repository's name on GitHub is unknown: the token's account and permissions, the repository's labels, the state of its workflows and the required status."
  zh: 因不知道仓库在 GitHub 上的名称而未检查：令牌的账号与权限、仓库的标签、工作流的启用状态以及必需状态。
setup.unchecked.no-repository.help:
  en: pass --github-repo OWNER/NAME
  zh: 请传入 --github-repo OWNER/NAME
setup.unchecked.github:
  en: "Not checked: the token's account and permissions, the repository's labels, the state of its workflows and the required status. GitHub did not show the repository: {reason}"
  zh: 未检查：令牌的账号与权限、仓库的标签、工作流的启用状态以及必需状态。GitHub 未返回该仓库：{reason}
setup.unchecked.github.help:
  en: check the token and --github-api, and run doctor again
  zh: 请检查令牌和 --github-api，然后再次运行 doctor
setup.unchecked.account:
  en: "Not checked: whose token this is. GitHub did not say: {reason}"
  zh: 未检查：令牌属于哪个账号。GitHub 未给出答案：{reason}
setup.unchecked.account.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.role:
  en: "Not checked: whether the token's account may push. GitHub did not say: {reason}"
  zh: 未检查：令牌所属账号能否推送。GitHub 未给出答案：{reason}
setup.unchecked.role.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.labels:
  en: "Not checked: the repository's labels. GitHub did not say: {reason}"
  zh: 未检查：仓库的标签。GitHub 未给出答案：{reason}
setup.unchecked.labels.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.workflows:
  en: "Not checked: whether the workflows are enabled. GitHub did not say: {reason}"
  zh: 未检查：工作流是否已启用。GitHub 未给出答案：{reason}
setup.unchecked.workflows.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.protection:
  en: "Not checked: which statuses branch protection requires. GitHub did not say: {reason}"
  zh: 未检查：分支保护要求哪些状态。GitHub 未给出答案：{reason}
setup.unchecked.protection.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.rulesets:
  en: "Not checked: which statuses the rulesets require. GitHub did not say: {reason}"
  zh: 未检查：规则集要求哪些状态。GitHub 未给出答案：{reason}
setup.unchecked.rulesets.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.pulls:
  en: "Not checked: whether the token can read pull requests. GitHub did not say: {reason}"
  zh: 未检查：令牌能否读取拉取请求。GitHub 未给出答案：{reason}
setup.unchecked.pulls.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.statuses:
  en: "Not checked: whether the token can read commit statuses. GitHub did not say: {reason}"
  zh: 未检查：令牌能否读取提交状态。GitHub 未给出答案：{reason}
setup.unchecked.statuses.help:
  en: run doctor again with a token that can read this, or look in the repository's settings
  zh: 请换用能读取此项的令牌再次运行 doctor，或到仓库设置中查看
setup.unchecked.writes:
  en: "Not checked: whether the token may write. GitHub shows that only for a classic token, and doctor tries no write."
  zh: 未检查：令牌能否写入。GitHub 只对经典令牌给出此信息，而 doctor 不会尝试写入。
setup.unchecked.writes.help:
  en: compare the token's settings with the table in docs/operating.md
  zh: 请将令牌的设置与 docs/operating.md 中的表格对照
setup.unchecked.administration:
  en: "Not checked: the secrets, and whether the Actions policy allows pull_request_target."
  zh: 未检查：机密，以及 Actions 策略是否允许 pull_request_target。
setup.unchecked.administration.help:
  en: an administrator can see both in the repository's settings; a public repository blocks that event by default
  zh: 管理员可在仓库设置中查看这两项；公开仓库默认阻止该事件
setup.unchecked.file:
  en: "Not checked, because this file could not be read: {reason}"
  zh: 此文件无法读取，因此未检查：{reason}
setup.unchecked.file.help:
  en: fix the file, and run doctor again
  zh: 请修复该文件，然后再次运行 doctor
setup.unchecked.command:
  en: "Not checked: the command in the smoke input {input}. No Python program in the tree declares it to argparse."
  zh: 未检查：冒烟输入 {input} 中的命令。仓库中没有 Python 程序通过 argparse 声明它。
setup.unchecked.command.help:
  en: dispatch the smoke workflow once by hand with that command
  zh: 请用该命令手动触发一次冒烟工作流
setup.unchecked.sweep-labels:
  en: "Not checked: which labels start a sweep. This workflow names none of those in labels.primary."
  zh: 未检查：哪些标签会启动 sweep。此工作流没有提到 labels.primary 中的任何标签。
setup.unchecked.sweep-labels.help:
  en: compare labels.primary and lifecycle.labels.sweep with the labels that your sweeps use
  zh: 请将 labels.primary 和 lifecycle.labels.sweep 与 sweep 实际使用的标签对照
