policy.load:
  en: "the proposed policy does not load: {detail}"
  zh: "修改后的策略无法加载：{detail}"
policy.load.help:
  en: "once merged, this would stop the check of every pull request; run klaud-policy policy test until it passes"
  zh: "合并后，所有拉取请求的检查都将无法运行；请运行 klaud-policy policy test 直至通过"
policy.test:
  en: "the proposed policy fails its tests: {detail}"
  zh: "修改后的策略未通过测试：{detail}"
policy.test.help:
  en: "run klaud-policy policy test; correct the policy, or the test if the new behaviour is intended"
  zh: "请运行 klaud-policy policy test 并修正策略；若新行为符合预期，请更新测试"
policy.verify:
  en: "the proposed lifecycle is unsafe: {detail}"
  zh: "修改后的生命周期不安全：{detail}"
policy.verify.help:
  en: "klaud-policy policy verify prints the shortest scenario that shows it"
  zh: "klaud-policy policy verify 会给出能复现该问题的最短场景"
policy.time:
  en: "trying the proposed policy took more than {seconds} seconds, and was stopped in: {detail}"
  zh: "试运行修改后的策略超过 {seconds} 秒，已在此步骤终止：{detail}"
policy.time.help:
  en: "look for a rule that loops over too much, or raise proposed.max_seconds in an earlier pull request"
  zh: "请检查是否有规则遍历过多，或先通过另一个拉取请求调高 proposed.max_seconds"
policy.memory:
  en: "trying the proposed policy took more than {mib} MiB of memory, and was stopped in: {detail}"
  zh: "试运行修改后的策略占用内存超过 {mib} MiB，已在此步骤终止：{detail}"
policy.memory.help:
  en: "look for a rule that builds a huge value, or raise proposed.max_memory_mib in an earlier pull request"
  zh: "请检查是否有规则生成了过大的值，或先通过另一个拉取请求调高 proposed.max_memory_mib"
