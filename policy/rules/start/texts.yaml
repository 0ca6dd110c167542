lifecycle.wrong-account.help:
  en: set GITHUB_TOKEN to a token of {bot}, or change the setting lifecycle.bot
  zh: 请将 GITHUB_TOKEN 设为 {bot} 的令牌，或修改设置 lifecycle.bot
lifecycle.start.unfit.help:
  en: correct the keys, or fix the problem on the default branch first
  zh: 请更正配置键，或先在默认分支上修复该问题
lifecycle.start.unchanged.help:
  en: name another image, or leave this config out
  zh: 请指定其他镜像，或去掉此配置
lifecycle.start.open.help:
  en: wait for it to end, or close it
  zh: 请等待其结束，或将其关闭
lifecycle.start.claimed.help:
  en: wait for that candidate to end; reconcile --all --apply releases the claim of a closed one
  zh: 请等待该候选结束；reconcile --all --apply 会释放已关闭候选的占用

start.no-capacity:
  en: "The cluster has no room for the start: {runners}."
  zh: 集群没有容量执行 start：{runners}。
start.no-capacity.help:
  en: try again later
  zh: 请稍后重试
start.capacity-unknown:
  en: The telemetry does not tell whether there is room on {runners}.
  zh: 无法从遥测数据判断 {runners} 是否有容量。
start.capacity-unknown.help:
  en: if this lasts, check KLAUD_DASHBOARD_API_KEY, and that the scheduler is running and lists the cluster
  zh: 若持续如此，请检查 KLAUD_DASHBOARD_API_KEY，并确认调度器正在运行且列出了该集群

start.check-fails:
  en: "The image cannot be changed: it fails check: {message} [{rule}]"
  zh: 无法更换镜像：未通过 check：{message_zh} [{rule}]
start.check-fails.help:
  en: make the change by hand, and run check to see how to fix it
  zh: 请手动修改，并运行 check 查看修复方法
start.toolchain-image:
  en: The image of {key} is only a toolchain, so a new one would not update the {framework} engine.
  zh: "{key} 的镜像只包含工具链，更换镜像不会更新 {framework} 引擎。"
start.toolchain-image.help:
  en: update by hand the packages that its recipe installs, or take {framework} out of the setting start.toolchain_frameworks
  zh: 请手动更新其配方安装的软件包，或从设置 start.toolchain_frameworks 中去掉 {framework}
start.pinned-image:
  en: The recipe {file} pins {pinned} in roles.{role}.container, so that role of {key} would not run {image}.
  zh: 配方 {file} 在 roles.{role}.container 中固定了 {pinned}，因此 {key} 的该角色不会运行 {image}。
start.pinned-image.help:
  en: set that field to the config's present image first, or make the change by hand
  zh: 请先将该字段改为此配置当前的镜像，或手动修改
