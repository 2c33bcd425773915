package web_test

import (
	"testing"
)

func TestAHostChangesTheGameWithoutLeavingThePage(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	path := s.open(owner, "sticks", "sticks=4")
	ada := owner.Open(path)
	_, bo := s.join(path, "Bo")
	if bo.Send("order=lock").Await("Only the host, Ada, can do that."); bo.Says("Lock the table") {
		t.Error("a guest is offered the host's controls")
	}
	ada.Send("kind=uno").Await("Turn timer").Send("pick:Rules=1").Send("order=next")
	bo.Await("Official rules")
	ada.Await("Official rules").Send("order=rename Bo", "to=<b>Rob")
	bo.Await("You are in, <b>Rob!")
}

func TestAPageOfSomebodyWhoHasBeenRemovedOrHasLeftDoesNotComeBackByItself(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	path := s.open(owner, "bingo")
	ada := owner.Open(path)
	phone, bo := s.join(path, "Bo")
	ada.Await("Bo").Send("order=remove Bo")
	bo.Await("The host has removed you").Await("Join again")
	phone.Open(path).Await("The host has removed you")
	phone.Open(path + "?watch").Await("The host has removed you")

	phone.Open(s.want(phone.Post(path, "name=Bo"), 200, "You are in, Bo!").Path).Send("do=leave").Await("data-go")
	phone.Open(path).Await("You have left this table.")

	s.want(phone.Post(path, "name=Bo"), 200, "You are in, Bo!")
	ada.Send("order=ban Bo").Send("order=lock").Await("Unlock the table")
	s.want(phone.Get(path), 403, "banned")
	s.want(phone.Get("screen/"+codeIn(path)), 403, "banned")
	s.want(s.stranger().Post(path, "name=Cy"), 403, "locked")
}

func TestATableWithFriendlyNamesAsksForNoneAndItsBigScreenShowsReactions(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner, phone := s.owner(), s.stranger()
	path := s.want(owner.Post("open/bingo", "name=Ada", "pick:Host only=1", "pick:Friendly names=1", "go="), 200, "not playing").Path
	if form := s.want(phone.Get(path), 200, "will give you a name"); form.Says("What is your name?") {
		t.Error("a name is asked for")
	}
	screen := owner.Open("screen/" + codeIn(path))
	pupil := phone.Open(s.want(phone.Post(path, "name=Rude"), 200, "You are in").Path)
	pupil.Send("order=react oh-no")
	if screen.Await("Oh no!"); screen.Says("Rude") || screen.Says("Lock the table") {
		t.Errorf("the big screen has %s", screen.HTML)
	}
}
