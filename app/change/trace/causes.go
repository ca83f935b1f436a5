package trace

// causeSet collects the causes of many lines, each once and in order.
type causeSet struct {
	list []string
	has  map[string]bool
	// last is the list that was added last. Neighbouring lines mostly share one.
	last []string
}

func (s *causeSet) add(causes []string) {
	isLast := len(causes) == len(s.last) && len(causes) > 0 && &causes[0] == &s.last[0]
	if len(causes) == 0 || isLast {
		return
	}
	s.last = causes
	if s.has == nil {
		s.has = map[string]bool{}
	}
	for _, cause := range causes {
		if !s.has[cause] {
			s.has[cause] = true
			s.list = append(s.list, cause)
		}
	}
}
