# METADATA
# title: The schemas accept what the repository already has
# description: |
#   Finds a field, value or shape in the masters or runners.yaml that the built-in schemas do not know, or a new
#   field in the changelog. The help is the line of CUE that accepts it.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: schema 接受仓库中已有的内容
#     description: 发现主配置文件或 runners.yaml 中内置 schema 不认识的字段、值或结构，或变更日志中的新字段。建议中给出接受它所需的那行 CUE。
package klaud.rules.setup.schema_drift

findings contains object.union(place, {"text": "setup.drift", "values": values}) if {
	some drift in input.drift
	place := object.filter(drift.problem, ["file", "line", "column"])
	values := {"problem": drift.problem.message, "count": drift.count, "line": drift.accepting}
}
