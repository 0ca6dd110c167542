package verify

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
)

// maxStates keeps budgets far above the defaults from taking all the memory.
const maxStates = 200_000

// node is a state that stands for all that merge with it: the one with the shortest scenario.
type node struct {
	state
	edges []edge
}

// edge is a move, or the engine's turn.
type edge struct {
	move move
	to   *node
}

// arrival is a state that has been reached and not yet merged.
type arrival struct {
	from *node
	move move
	// state is nil until the move is made, which spares the memory of the many that merge.
	state *state
}

// search explores one view, in order of the scenarios' length.
type search struct {
	*model
	view view
	// nodes are in the order in which they were found.
	nodes []*node
	known map[key]*node
	// pending holds arrivals by the length of their scenarios.
	pending map[int][]arrival
	// conforming holds the kinds of decision that have been checked against the schema.
	conforming map[string]bool
	// values holds each value that each counter has had in each situation.
	values    map[counterValue]bool
	decisions int
	// broken is the first turn with a fault.
	broken *turn
}

func (m *model) newSearch(v view) *search {
	start := m.opened()
	return &search{
		model: m, view: v, known: map[key]*node{}, pending: map[int][]arrival{0: {{state: &start}}}, conforming: map[string]bool{}, values: map[counterValue]bool{},
	}
}

// explore advances searches side by side, so that the first fault has a shortest scenario. It returns that turn, or nil.
func explore(ctx context.Context, searches ...*search) (*turn, error) {
	for length := 0; slices.ContainsFunc(searches, func(x *search) bool { return len(x.pending) > 0 }); length++ {
		for _, x := range searches {
			if err := x.reach(ctx, length); err != nil || x.broken != nil {
				return x.broken, err
			}
		}
	}
	return nil, nil
}

// reach explores the states whose scenarios have a length.
func (x *search) reach(ctx context.Context, length int) error {
	for len(x.pending[length]) > 0 && x.broken == nil {
		arrivals := x.pending[length]
		delete(x.pending, length)
		x.decide(ctx, x.merge(arrivals, length), length)
		if len(x.nodes) > maxStates {
			return fmt.Errorf("the lifecycle has more than %d states; verify it with lower budgets", maxStates)
		}
	}
	return ctx.Err()
}

// merge adds the arrivals that are new, and returns those of them in which the engine has to decide.
func (x *search) merge(arrivals []arrival, length int) (undecided []*node) {
	for _, a := range arrivals {
		if a.state == nil {
			a.state = new(x.after(a.from.state, a.move))
		}
		if !x.view.within(a.state) {
			continue
		}
		k := x.view.key(x.model, a.state)
		n, known := x.known[k]
		if !known {
			n = &node{state: *a.state}
			x.known[k], x.nodes = n, append(x.nodes, n)
			if n.stage == deciding {
				undecided = append(undecided, n)
			}
			for _, v := range x.view.moves(x.model, &n.state, x.isNovel(k)) {
				longer := length + v.length(n.stage)
				x.pending[longer] = append(x.pending[longer], arrival{from: n, move: v})
			}
		}
		if a.from != nil {
			a.from.edges = append(a.from.edges, edge{a.move, n})
		}
	}
	return undecided
}

type counterValue struct {
	situation
	counter, value int
}

// isNovel notes a key's counters, and reports whether any has a new value.
func (x *search) isNovel(k key) bool {
	before := len(x.values)
	for counter, value := range []int{k.attempts, k.retries, k.unknownRetries, k.starvedInARow, k.repairs, k.stepsDown, k.stepsUp, k.voidedSweeps} {
		x.values[counterValue{k.situation, counter, value}] = true
	}
	return len(x.values) > before
}

// decide takes the engine's turn in each node. What it finds does not depend on the order of the workers.
func (x *search) decide(ctx context.Context, nodes []*node, length int) {
	for i, t := range x.turns(ctx, nodes) {
		if kind := kindOf(t); t.fault == nil && !x.conforming[kind] {
			t, x.conforming[kind] = x.turn(ctx, nodes[i].state, decide.Decide), true
		}
		if x.decisions++; t.fault != nil {
			x.broken = &t
			return
		}
		x.pending[length] = append(x.pending[length], arrival{from: nodes[i], state: &t.next})
	}
}

// turns evaluates on every core. It leaves out the nodes after one with a fault.
func (x *search) turns(ctx context.Context, nodes []*node) []turn {
	turns := make([]turn, len(nodes))
	var taken atomic.Int64
	var broken atomic.Bool
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(nodes)) {
		workers.Go(func() {
			for !broken.Load() {
				i := int(taken.Add(1)) - 1
				if i >= len(nodes) {
					return
				}
				if turns[i] = x.turn(ctx, nodes[i].state, x.decideUnchecked); turns[i].fault != nil {
					broken.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return turns
}

// kindOf names the rules and actions in a turn's proposals.
func kindOf(t turn) string {
	parts := []string{t.decision.Rule, t.decision.Action}
	for _, proposal := range t.decision.Outranked {
		parts = append(parts, proposal.Rule, proposal.Action)
	}
	return strings.Join(parts, " ")
}
