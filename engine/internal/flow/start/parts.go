package start

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
)

// Account asks only whether the token may start a candidate.
func Account(ctx context.Context, b *bot.Bot) (Result, error) {
	seen := &observe.Start{Observer: b.Observer}
	verdict, err := judge(ctx, attempt{Start: seen}, seen.ReadAccount)
	return resultOf(seen, verdict), err
}

// Edit asks only whether the rules accept the edit, as if the token were the bot's. It writes nothing.
func Edit(ctx context.Context, b *bot.Bot, request Request) (Result, error) {
	seen := &observe.Start{
		Observer: b.Observer, Input: observe.StartInput{Actor: b.Observer.Settings.Bot, Image: request.Image},
		Opening: lifecycle.Opening{Keys: request.Keys, Image: request.Image, BaseBranch: request.Base},
	}
	verdict, err := judge(ctx, attempt{Start: seen}, seen.ReadBump)
	return resultOf(seen, verdict), err
}
