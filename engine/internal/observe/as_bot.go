package observe

// JudgeAsBot makes later snapshots name the bot as their actor, so that a report which is read
// with anyone's token says what the bot would do. Nothing may be applied from such a snapshot.
func (o *Observer) JudgeAsBot() { o.actor = o.Settings.Bot }
