recipe.differs:
  en: '{role} has {field} {found} in this recipe, but {wanted} in the row of "{key}" that runs it'
  zh: '此配方中 {role} 的 {field} 为 {found}，但 "{key}" 中使用它的那一行为 {wanted}'
recipe.differs.help:
  en: change the recipe or the row so that they agree; the dashboard labels the results from the row
  zh: 请修改配方或该行，使两者一致；仪表盘按该行标注结果
recipe.context:
  en: 'the context length is {found}, but a request of "{key}" needs {needed} tokens'
  zh: '上下文长度为 {found}，但 "{key}" 的一个请求需要 {needed} 个 token'
recipe.context.help:
  en: 'raise it to {needed} or more'
  zh: '请将其提高到至少 {needed}'
recipe.offloads:
  en: 'this turns on {backend} offloading, but the row of "{key}" that runs it has "kv-offloading: none"'
  zh: '此处启用了 {backend} 卸载，但 "{key}" 中使用它的那一行为 "kv-offloading: none"'
recipe.offloads.help:
  en: 'remove the argument, or give the row "kv-offloading: dram" and its kv-offload-backend'
  zh: '请删除该参数，或为该行设置 "kv-offloading: dram" 及其 kv-offload-backend'
recipe.offloads-unsaid:
  en: 'this turns on {backend} offloading, but the row of "{key}" that runs it has no kv-offloading, which means "none"'
  zh: '此处启用了 {backend} 卸载，但 "{key}" 中使用它的那一行没有 kv-offloading，即视为 "none"'
recipe.offloads-unsaid.help:
  en: 'remove the argument, or give the row "kv-offloading: dram" and its kv-offload-backend'
  zh: '请删除该参数，或为该行设置 "kv-offloading: dram" 及其 kv-offload-backend'
recipe.no-offloading:
  en: 'a row of "{key}" says that it offloads with {backend}, but this recipe does not turn that on'
  zh: '"{key}" 的某一行声明使用 {backend} 卸载，但此配方并未启用它'
recipe.no-offloading.help:
  en: turn it on in the recipe, or correct the row; recipe_rules.offloading lists the arguments that count
  zh: 请在配方中启用它，或更正该行；recipe_rules.offloading 列出了被认可的参数
recipe.stream-interval:
  en: 'the stream interval is {found}, but AgentX allows "{key}" at most {limit}'
  zh: '流式输出间隔为 {found}，但 AgentX 只允许 "{key}" 使用不超过 {limit} 的值'
recipe.stream-interval.help:
  en: 'lower it to {limit} or less'
  zh: '请将其降低到 {limit} 或以下'
recipe.chat-template:
  en: '"{key}" uses speculative decoding, but this client sends its prompts without the chat template'
  zh: '"{key}" 使用了投机解码，但此客户端发送的提示词未应用对话模板'
recipe.chat-template.help:
  en: pass --use-chat-template to the client, or --dsv4 for DeepSeek V4
  zh: 请为客户端传入 --use-chat-template；DeepSeek V4 请传入 --dsv4
recipe.chat-template-off:
  en: '"{key}" uses speculative decoding, but {field} turns the chat template off'
  zh: '"{key}" 使用了投机解码，但 {field} 关闭了对话模板'
recipe.chat-template-off.help:
  en: set it to true, so that the acceptance length is that of real traffic
  zh: 请将其设为 true，使接受长度与真实流量一致
recipe.script-syntax:
  en: 'this script does not parse: {reason}'
  zh: '此脚本无法解析：{reason}'
recipe.script-syntax.help:
  en: 'fix the syntax; "bash -n FILE" checks it without running it'
  zh: '请修正语法；"bash -n FILE" 可在不运行脚本的情况下检查'
recipe.script-unread:
  en: 'this script may be invalid, and its commands were not judged: {reason}'
  zh: '此脚本可能有误，其中的命令未经检查：{reason}'
recipe.script-unread.help:
  en: 'run "bash -n FILE" and read this line; Bash finds some mistakes only when it runs them'
  zh: '请运行 "bash -n FILE" 并检查此行；有些错误 Bash 只有在执行时才会发现'
recipe.script-crlf:
  en: this script has Windows line endings, and Bash reads each carriage return as part of a command
  zh: 此脚本使用 Windows 换行符，Bash 会把每个回车符当作命令的一部分
recipe.script-crlf.help:
  en: save it with LF line endings, for example with "dos2unix FILE"
  zh: 请以 LF 换行符保存，例如运行 "dos2unix FILE"
recipe.no-script:
  en: 'this row of "{key}" has no shell recipe; none of these exists: {files}'
  zh: '"{key}" 的这一行没有 shell 配方；以下文件均不存在：{files}'
recipe.no-script.help:
  en: add one of them, or correct the model-prefix, precision, runner, framework or spec-decoding that names it
  zh: 请添加其中一个文件，或更正决定其名称的 model-prefix、precision、runner、framework 或 spec-decoding
recipe.engine-patch:
  en: this seems to patch the engine, and the change has no waiver
  zh: 此处似乎修改了推理引擎，但本次更改没有豁免文档
recipe.engine-patch.help:
  en: 'run the image as it is shipped, or add docs/waiver/{number}.md to the project with what is patched, why, the upstream link and a plan to remove it'
  zh: '请按原样运行镜像，或在项目中添加 docs/waiver/{number}.md，说明修改内容、原因、上游链接和移除计划'
recipe.all-reduce:
  en: '{name} is {value}, so "{key}" quantizes its all-reduce'
  zh: '{name} 为 {value}，因此 "{key}" 的 all-reduce 会被量化'
recipe.all-reduce.help:
  en: set it to NONE; only the models in recipe_rules.all_reduce.exempt_models may quantize it
  zh: 请将其设为 NONE；只有 recipe_rules.all_reduce.exempt_models 中的模型可以量化
recipe.all-reduce-unset:
  en: '"{key}" runs SGLang on ROCm, and this role does not turn the quantized all-reduce off'
  zh: '"{key}" 在 ROCm 上运行 SGLang，但此角色未关闭量化 all-reduce'
recipe.all-reduce-unset.help:
  en: 'add "ROCM_QUICK_REDUCE_QUANTIZATION: NONE" to its env'
  zh: '请在其 env 中添加 "ROCM_QUICK_REDUCE_QUANTIZATION: NONE"'
recipe.acceptance:
  en: 'this hard-codes the acceptance length: {found}'
  zh: '此处硬编码了接受长度：{found}'
recipe.acceptance.help:
  en: remove it; the length must come from the golden acceptance curve
  zh: 请删除它；接受长度必须取自标准接受曲线
recipe.draft-precision:
  en: 'this quantizes the draft model further than it is shipped: {found}'
  zh: '此处对草稿模型做了超出发布版本的量化：{found}'
recipe.draft-precision.help:
  en: remove the variable, or set it to 0
  zh: 请删除该变量，或将其设为 0
recipe.lead:
  en: 'a reviewer should read what this does: {found}'
  zh: '评审者应查看此处的作用：{found}'
recipe.lead.help:
  en: say in the pull request why it neither patches the engine nor cuts the model's work
  zh: 请在 PR 中说明它为何既未修改引擎，也未减少模型的计算量
recipe.client:
  en: 'the recipe sets {field}, but the scenario decides which client runs'
  zh: '配方设置了 {field}，但运行哪个客户端由场景决定'
recipe.client.help:
  en: remove the field
  zh: 请删除该字段
recipe.path:
  en: this recipe does not have the conventional path
  zh: 此配方的路径不符合约定
recipe.path.help:
  en: 'name it MODEL-PREFIX/ENGINE/GPU-PRECISION/{1k1k,8k1k,agentx,fixed-seq-len}/{agg,disagg}*.yaml'
  zh: '请命名为 MODEL-PREFIX/ENGINE/GPU-PRECISION/{1k1k,8k1k,agentx,fixed-seq-len}/{agg,disagg}*.yaml'
recipe.header-comment:
  en: this comment is the header of a recipe or of an override block
  zh: 此注释是配方或 override 块的头部注释
recipe.header-comment.help:
  en: remove it; a comment may say why one line is as it is, beside that line
  zh: 请删除它；注释只应写在具体某一行旁边，说明其原因
recipe.unused:
  en: no config runs this recipe any more
  zh: 已没有任何配置使用此配方
recipe.unused.help:
  en: delete it; git keeps its history
  zh: 请删除它；git 会保留其历史
script.nounset:
  en: 'this turns on nounset: {found}'
  zh: '此处启用了 nounset：{found}'
script.nounset.help:
  en: leave out -u, and check the required variables by name
  zh: 请去掉 -u，并按名称检查必需的变量
script.fallback:
  en: 'this hides an input that the caller did not set: {found}'
  zh: '此处掩盖了调用方未设置的输入：{found}'
script.fallback.help:
  en: require the variable, unless the input is optional
  zh: 除非该输入是可选的，否则请要求必须设置该变量
script.workspace:
  en: 'this makes a directory under /workspace: {found}'
  zh: '此处在 /workspace 下创建了目录：{found}'
script.workspace.help:
  en: use a directory under /tmp; the runner cannot delete what root leaves in its workspace
  zh: 请改用 /tmp 下的目录；runner 无法删除 root 留在其工作区中的文件
files.noqa:
  en: this turns the linter off for the whole file
  zh: 此处对整个文件关闭了代码检查
files.noqa.help:
  en: 'fix the findings, or put "# noqa: CODE" on the single lines that need it'
  zh: '请修复检查结果，或仅在需要的行上添加 "# noqa: CODE"'
files.deprecated:
  en: this file is new in a deprecated/ folder
  zh: 此文件被新加入 deprecated/ 目录
files.deprecated.help:
  en: delete it instead; git keeps its history
  zh: 请直接删除它；git 会保留其历史
files.launcher:
  en: this is a new shell launcher
  zh: 这是一个新的 shell 启动脚本
files.launcher.help:
  en: describe the cluster in runners.yaml instead
  zh: 请改为在 runners.yaml 中描述该集群
