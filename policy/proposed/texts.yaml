policy.load:
  en: "the proposed policy does not load: {detail}"
  zh: "修改后的策略无法加载：{detail}"
policy.load.help:
  en: "once merged, this could stop or weaken the check of every pull request; run klaud-policy policy test until it passes"
  zh: "合并后，所有拉取请求的检查都可能无法运行或有所遗漏；请运行 klaud-policy policy test 直至通过"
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
policy.inherited:
  en: "the base branch's policy has a mistake: {detail}"
  zh: "基础分支的策略存在错误：{detail}"
policy.inherited.help:
  en: "this change did not cause it; a maintainer can fix it in any pull request"
  zh: "该错误并非由本次修改引入；维护者可在任意拉取请求中修正"
policy.base:
  en: "the base branch's policy is broken, so {detail}"
  zh: "基础分支的策略已损坏，因此{detail}"
policy.base.help:
  en: "no other pull request can be checked until this fix is merged"
  zh: "在此修复合并之前，其他拉取请求都无法接受检查"
policy.base.earlier:
  en: "this change was judged by the overlay of commit {commit}, the newest that loads ({mistake})"
  zh: "本次修改改由提交 {commit} 中的策略判定，这是最近一份可加载的策略（{mistake}）"
policy.base.builtin:
  en: "this change was judged by the built-in policy, which was in force before it ({mistake})"
  zh: "本次修改改由此前生效的内置策略判定（{mistake}）"
policy.base.broken:
  en: "The base branch's overlay does not load. Fix it in a pull request that changes only .klaud-policy/; other changes can be checked once that is merged."
  zh: "基础分支的策略无法加载。请用一个只修改 .klaud-policy/ 的拉取请求修复它；合并之后才能检查其他修改。"
policy.base.shallow:
  en: "The base branch's overlay does not load, and this shallow clone holds no earlier one that does. Run git fetch --unshallow, or check out with fetch-depth: 0."
  zh: "基础分支的策略无法加载，而此浅克隆中没有更早的可加载版本。请运行 git fetch --unshallow，或在检出时设置 fetch-depth: 0。"
