package web_test

import (
	"bytes"
	"path/filepath"
	"testing"
)

func TestAVisitorDeletesThemselvesOnceTheyHaveConfirmedIt(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	ada, bo := s.stranger(), s.stranger()
	id := idOn(ada.Open("hangman").Play("e").HTML)
	bos := idOn(bo.Open("hangman").Play("e").HTML)
	ada.Upload("options/hangman", "words.txt", []byte("zebra\n"))
	path := s.open(ada, "uno")
	lobby := bo.Open(s.want(bo.Post(path, "name=Bo"), 200).Path)

	before := s.stored()
	s.want(ada.Get("settings"), 200, "This server keeps your games", "Delete me")
	s.want(ada.Get("delete-me?confirm=yes"), 200, "This deletes 1 game and", "Keep everything")
	s.want(ada.Post("delete-me"), 200, "Keep everything")
	if !bytes.Equal(before, s.stored()) {
		t.Fatal("what is stored has changed with no confirmation")
	}

	s.want(ada.Post("delete-me", "confirm=yes"), 200, "have been deleted")
	lobby.Await("Ada has left the table.")
	accounts, err := s.house.Store.Accounts(t.Context())
	lists, _ := filepath.Glob(filepath.Join(s.folder, "lists", "visitors", "*"))
	if s.must(err); len(accounts) != 1 || accounts[0].Key != keyOf(bo) || len(lists) > 0 {
		t.Errorf("the players are %v, with the lists %v", accounts, lists)
	}
	s.want(ada.Get("replay/"+id), 404)
	s.want(bo.Get("replay/"+bos), 200)
	if page := ada.Open("hangman"); page.At() != 0 {
		t.Errorf("a page still shows the old game, at move %d", page.At())
	}
}

func TestTheOwnerCannotBeDeletedFromAPage(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	id, owner := s.begin("bingo", nil, "", "roll").Peek().Status.ID, s.owner()
	if owner.Get("settings").Says("Delete me") {
		t.Error("the owner is offered deleting")
	}
	s.want(owner.Post("delete-me", "confirm=yes"), 422, "parlour players delete")
	s.want(s.stranger().Post("delete-me", "confirm=yes"), 403)
	s.want(owner.Get("replay/"+id), 200)
}
