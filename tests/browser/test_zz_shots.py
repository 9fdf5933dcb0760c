import random
from dataclasses import replace
from tests.browser.club_night import *
from tests.support.events import *
from tests.support.wire import Device
O="/tmp/e28/pages/"
LONG=["Annemarie van der Berg","Ben","Cleo Papadopoulos","Dirk","Eva","Finn O'Sullivan","Gus","Hana 김","Ivo","Jo","Kim de Vries","Lars","Mia","Noor"]
def shot(p,n,full=False):
    p.wait_for_timeout(350); p.screenshot(path=O+n+".png",full_page=full)
def fill(e,r,games=3,skip=()):
    for n,t in enumerate(e.read()["rounds"][r-1]["tables"],1):
        if n in skip: continue
        for g in range(1,games+1):
            k=len(t["seats"]); s=[-random.randint(1,60) for _ in range(k)]; w=random.randrange(k); s[w]=0; s[w]=-sum(s); e.enter((r,n,g),s)
def test_shots(server,new_page):
    server.config=replace(server.config,public_url="https://rummikub.test"); server.restart(**{k:10**6 for k in vars(server.config.limits) if "_per_" in k})
    d=Device(server.url); p=new_page((360,640),device=d.token)
    p.goto("/events"); shot(p,"a0")
    p.get_by_label("Players",exact=True).fill("\n".join(LONG)); p.get_by_label("Online").check(); p.locator("summary",has_text="Options").click(); shot(p,"L0",True)
    e=EventAt.make(d,LONG,minutes=45,is_open=True)
    p.goto(f"/e/{e.id}"); shot(p,"a1")
    g=new_page((390,844),color_scheme="dark"); g.goto(f"/e/{e.id}#join={e.key('door')}"); shot(g,"b0"); press(g,"Ben")
    w=new_page((1366,768),device=d.token); w.goto(f"/e/{e.id}/wall"); shot(w,"w0")
    press(p,"Seat round 1"); shot(p,"a2"); shot(g,"b1")
    press(p,"Start the clock"); type_racks(p,1,["","23","5+7+j","8"]); shot(p,"a3"); save(p)
    fill(e,1,2,(1,)); p.evaluate("scrollTo(0,0)"); p.wait_for_timeout(5000); shot(p,"L1",True)
    press(p,"Round options"); shot(p,"a4"); press(p,"Close"); press(p,"Menu"); shot(p,"a5"); press(p,"Close")
    t=new_page((390,844)); t.goto(f"/e/{e.id}/t/2#key={e.key('tables',2)}"); shot(t,"b2")
    e.at(Device(server.url)).enter((1,2,1),won_by(0,4),key=e.key('tables',2)); shot(p,"a6")
    press(table(p,2),"Game 1"); shot(p,"a7"); press(p,"Correct"); shot(p,"a8"); press(p,"Close")
    fill(e,1); p.evaluate("scrollTo(0,0)"); shot(p,"a9"); e.seat(); e.command("start_round",round=2); fill(e,2,2); shot(w,"w1")
    show(p,"Standings"); shot(p,"L2",True); press(p,"Ben"); shot(p,"a10"); press(p,"Close")
    show(p,"Players"); press(p,"Change Ben"); shot(p,"a11"); press(p,"Close")
    show(g,"Standings"); shot(g,"b3")
    w.goto(f"/e/{e.id}"); shot(w,"w2")
    w.goto(f"/e/{e.id}/print")
    for i,k in enumerate(["Seating","Score cards","QR codes","Standings"]):
        show(w,k); w.wait_for_timeout(400); w.pdf(path=O+f"p{i}.pdf",format="A4")
    fill(e,2); press(p,"Seat the final"); shot(p,"a12"); press(p.get_by_role("dialog"),"Seat the final"); expect_stage(p,"Final"); fill(e,3); press(p,"Finish the event"); shot(p,"a13")
    g.goto(f"/e/{e.id}/wall"); shot(g,"b4")
    w.goto(f"/e/{e.id}/wall"); shot(w,"w3")
    for n,nm in ((256,"w4"),(36,"w5")):
        e=EventAt.make(d,[f"{random.choice(LONG)[:19]} {i}" for i in range(n)],games=1); e.seat(); fill(e,1,1,(1,)); e.command("start_round",round=1); w.goto(f"/e/{e.id}/wall"); shot(w,nm)
    p.goto("/"); shot(p,"L3",True)
