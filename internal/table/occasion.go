package table

func (t *table) forOccasion() bool { return t.Owner != "" }
