unjudged.broken: {en: "this file does not parse on the base branch, so it is not fully judged: {reason}", zh: "该文件在基础分支上无法解析，因此未被完整检查：{reason}"}
unjudged.broken.help: {en: "this change is not at fault; repair the file in any pull request", zh: "这不是本次变更的问题；可在任意 PR 中修复该文件"}
unjudged.left-broken: {en: "the change edits this file, which still does not parse: {reason}", zh: "本次变更修改了该文件，但它仍无法解析：{reason}"}
unjudged.left-broken.help: {en: "repair it in this change, or merge the base branch once that is repaired", zh: "请在本次变更中修复，或等基础分支修复后再合并它"}
unjudged.config:
  en: '"{key}" does not fit the schema here or on the base branch, so the rules that read its points skip it'
  zh: '"{key}" 在此处或基础分支上不符合 schema，读取其测试点的规则已跳过它'
unjudged.config.help: {en: "run klaud-policy validate to see the mistakes, and check this config by hand", zh: "请运行 klaud-policy validate 查看错误，并人工核对该配置"}
unjudged.other-layout: {en: "this master is not judged, because the project's masters are in {project}", zh: "该主配置文件未被检查，因为项目的主配置文件位于 {project}"}
unjudged.other-layout.help: {en: "delete it, or move every master and the changelog in one change", zh: "请删除它，或在一次变更中移动全部主配置文件和变更日志"}
unjudged.no-floors: {en: "the change removes this file, so no eval is compared with a floor", zh: "本次变更删除了该文件，因此评测结果将不再与下限比较"}
unjudged.no-floors.help: {en: "restore it, or add its new path to the setting repository.eval_floors", zh: "请恢复该文件，或将其新路径加入设置 repository.eval_floors"}
unjudged.not-a-master: {en: "this file is not judged: in the root layout, InferenceX reads only {masters}", zh: "该文件未被检查：在根目录布局中，InferenceX 只读取 {masters}"}
unjudged.not-a-master.help: {en: "move its configs into one of those, or add it to the setting repository.masters", zh: "请将其配置移入上述文件，或将它加入设置 repository.masters"}

stacked.confirmed: {en: "this change is stacked on #{parent}, and is judged against its head {head}", zh: "本次变更叠加在 #{parent} 之上，已对照其最新提交 {head} 检查"}
stacked.confirmed.help: {en: "what #{parent} changes is judged in that pull request", zh: "#{parent} 的改动在该 PR 中检查"}
stacked.assumed:
  en: "this change is judged against {head}, assuming that #{parent} has that head, is open, is from this repository and has the same base"
  zh: "本次变更已对照 {head} 检查，前提是假定它是 #{parent} 的最新提交，且该 PR 未关闭、来自本仓库、基础分支相同"
stacked.assumed.help: {en: "run klaud-policy check --pr to ask GitHub, or name the parent's head with --base", zh: "可运行 klaud-policy check --pr 向 GitHub 确认，或用 --base 指定父 PR 的最新提交"}
stacked.closed: {en: "this change is stacked on #{parent}, which is not an open pull request", zh: "本次变更叠加在 #{parent} 之上，但它不是未关闭的 PR"}
stacked.closed.help: {en: "if it has merged, merge the base branch; otherwise remove its entries", zh: "若它已合并，请合并基础分支；否则请删除它的条目"}
stacked.fork: {en: "this change is stacked on #{parent}, which comes from a fork", zh: "本次变更叠加在 #{parent} 之上，但它来自 fork"}
stacked.fork.help: &wait {en: "wait until it has merged, then merge the base branch", zh: "请等它合并后再合并基础分支"}
stacked.other-base: {en: "this change is stacked on #{parent}, which is for another base branch", zh: "本次变更叠加在 #{parent} 之上，但它的基础分支不同"}
stacked.other-base.help: *wait
stacked.not-in-history: {en: "this change holds entries of #{parent}, but its history does not hold that pull request's head", zh: "本次变更含有 #{parent} 的条目，但其历史中没有该 PR 的最新提交"}
stacked.not-in-history.help: {en: "merge the branch of #{parent}, or remove its entries", zh: "请合并 #{parent} 的分支，或删除它的条目"}
stacked.behind: {en: "this change is stacked on #{parent}, which is behind the base branch", zh: "本次变更叠加在 #{parent} 之上，但它落后于基础分支"}
stacked.behind.help: {en: "merge the base branch into #{parent}, then merge that into this change", zh: "请先将基础分支合并到 #{parent}，再将其合并到本次变更"}
unjudged.runners: {en: "this file does not fit the schema, so the selected configs were not compared with their nodes", zh: "该文件不符合 schema，因此未将所选配置与其节点进行核对"}
unjudged.runners.help: {en: "run klaud-policy validate to see the mistakes", zh: "请运行 klaud-policy validate 查看错误"}
