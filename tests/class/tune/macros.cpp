#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define pii pair<int,int>
#define fi first
#define se second
#define mp make_pair
#define il inline
#define INF 0x3f3f3f3f
using namespace std;
typedef long long ll;
const int N=35,K=3e5+10;
int n,m,k,tp,p,d=1,u=1,db;
string nm[N],h[N][4],st[K];
il int num(const string&s){
	int x=0;rep(i,1,(int)s.size()-1)x=x*10+s[i]-48;
	return x;
}
il bool sp(const string&s){return s=="PASS"||s=="TURN"||s=="DOUBLE";}
il int f(const string&s){
	int x=num(s);
	if(s[0]=='A')return p+x;
	if(s[0]=='B')return p-x;
	if(s[0]=='C')return p*x;
	if(s[0]=='D')return p>>1;
	return x;
}
il int r1(char c){return c=='C'?5:c=='A'?4:c=='B'?3:c=='D'?2:1;}
il int r2(char c){return c=='D'?5:c=='B'?4:c=='A'?3:c=='C'?2:1;}
il void nxt(){u+=d;if(u>n)u=1;if(u<1)u=n;}
il void use(int i){
	cout<<nm[u]<<" used "<<h[u][i]<<",now p="<<p<<".\n";
	h[u][i]=st[++tp];
}
il int fd(const char*s){rep(i,1,3)if(h[u][i]==s)return i;return 0;}
il bool jie(){
	int t;
	if((t=fd("PASS"))){use(t);return 1;}
	if((t=fd("TURN"))){d=-d;use(t);return 1;}
	if((t=fd("DOUBLE"))){db=1;use(t);return 1;}
	return 0;
}
il bool big(){
	pii b=mp(-INF,0);int id=0;
	rep(i,1,3)if(!sp(h[u][i])){
		pii t=mp(f(h[u][i]),r1(h[u][i][0]));
		if(t.fi<=99&&t>b)b=t,id=i;
	}
	if(!id)return 0;
	p=b.fi;use(id);return 1;
}
il bool sml(){
	pii b=mp(INF,0);int id=0;
	rep(i,1,3)if(!sp(h[u][i])){
		pii t=mp(f(h[u][i]),-r2(h[u][i][0]));
		if(t.fi<=99&&t<b)b=t,id=i;
	}
	if(!id)return 0;
	p=b.fi;use(id);return 1;
}
signed main(){
	ios::sync_with_stdio(0);cin.tie(0);cout.tie(0);
	cin>>n>>m>>k;
	rep(i,1,n){cin>>nm[i];rep(j,1,3)cin>>h[i][j];}
	rep(i,1,k)cin>>st[i];
	rep(T,1,m){
		cout<<"Round "<<T<<":\n";
		p=0;d=1;db=0;
		for(;;nxt()){
			if(db){
				if(jie())continue;
				if(!sml())break;
				db=0;if(!big()&&!jie())break;
			}
			else if(!big()&&!jie())break;
		}
		cout<<nm[u]<<" lost the game.\n";
		rep(j,1,3)h[u][j]=st[++tp];
	}
	return 0;
}
