// clang-format off
#include<iostream>
#include<string>
#include<queue>
using namespace std;
struct Player
{
    string name;
    string card[4];
}a[35];
queue<string> q;
int n,m,k,p,now,dir;
bool dbl;
string big="CABDE",sml="DBACE";
int calc(string s)//出这张牌之后的p
{
    int x=0;
    for(int i=1;i<(int)s.size();i++) x=x*10+s[i]-'0';
    if(s[0]=='A') return p+x;
    else if(s[0]=='B') return p-x;
    else if(s[0]=='C') return p*2;
    else if(s[0]=='D'){
        if(p<0&&p%2!=0) return p/2-1;
        else return p/2;
    }
    else return x;
}
void mopai(int i)
{
    a[now].card[i]=q.front();
    q.pop();
}
void chupai(int i)
{
    cout<<a[now].name<<" used "<<a[now].card[i]<<",now p="<<p<<".\n";
    mopai(i);
}
bool putong(int op)//op=0取最大 op=1取最小
{
    int id=0,best=0;
    for(int i=1;i<=3;i++)
    {
        string s=a[now].card[i];
        if(s=="PASS"||s=="TURN"||s=="DOUBLE") continue;
        int t=calc(s);
        if(t>99) continue;
        if(id==0) id=i,best=t;
        else if(op==0){
            if(t>best) id=i,best=t;
            else if(t==best&&big.find(s[0])<big.find(a[now].card[id][0])) id=i;
        }
        else{
            if(t<best) id=i,best=t;
            else if(t==best&&sml.find(s[0])<sml.find(a[now].card[id][0])) id=i;
        }
    }
    if(id==0) return false;
    p=best;
    chupai(id);
    return true;
}
int zhao(string s)
{
    for(int i=1;i<=3;i++)
        if(a[now].card[i]==s) return i;
    return 0;
}
bool jiepai()
{
    if(zhao("PASS")) chupai(zhao("PASS"));
    else if(zhao("TURN")){
        dir=-dir;
        chupai(zhao("TURN"));
    }
    else if(zhao("DOUBLE")){
        dbl=true;
        chupai(zhao("DOUBLE"));
    }
    else return false;
    return true;
}
bool play()
{
    if(dbl)
    {
        if(jiepai()) return true;
        if(!putong(1)) return false;
        dbl=false;
    }
    if(putong(0)) return true;
    return jiepai();
}
int main()
{
    ios::sync_with_stdio(false);
    cin>>n>>m>>k;
    for(int i=1;i<=n;i++)
    {
        cin>>a[i].name;
        for(int j=1;j<=3;j++) cin>>a[i].card[j];
    }
    for(int i=1;i<=k;i++){
        string s;
        cin>>s;
        q.push(s);
    }
    now=1;
    for(int r=1;r<=m;r++)
    {
        cout<<"Round "<<r<<":\n";
        p=0;
        dir=1;
        dbl=false;
        while(play())
        {
            now+=dir;
            if(now>n) now=1;
            else if(now<1) now=n;
        }
        cout<<a[now].name<<" lost the game.\n";
        for(int i=1;i<=3;i++) mopai(i);
    }
    return 0;
}
